#include "emulator/phone/shapes.h"

#include "emulator/phone/lettering.h"

#include <QLineF>
#include <QTransform>

namespace brick::emulator::shapes {
namespace {

const QColor kNaviBlue(0x31, 0x96, 0xdd);

/// A closed curve through all of `points`, with no corners.
QPainterPath smoothLoop(const QPolygonF& points) {
    const auto at = [&points](qsizetype index) { return points[(index + points.size()) % points.size()]; };
    const auto direction = [&at](qsizetype index) {
        const QLineF in(at(index - 1), at(index));
        const QLineF out(at(index), at(index + 1));
        // The shorter side counts for more, as on a circle through the three points.
        const QPointF sum = (in.p2() - in.p1()) * (out.length() / in.length()) +
                            (out.p2() - out.p1()) * (in.length() / out.length());
        return sum / QLineF({}, sum).length();
    };
    QPainterPath path(points.first());
    for (qsizetype index = 0; index < points.size(); ++index) {
        const qreal reach = QLineF(at(index), at(index + 1)).length() / 3;
        path.cubicTo(at(index) + direction(index) * reach, at(index + 1) - direction(index + 1) * reach,
                     at(index + 1));
    }
    return path;
}

/// `half` runs down the right side, from the centre line back to it.
QPainterPath symmetricLoop(QPolygonF half) {
    for (qsizetype index = half.size() - 2; index > 0; --index)
        half += QPointF(-half[index].x(), half[index].y());
    return smoothLoop(half);
}

QTransform placed(QPointF centre, qreal degrees = 0) {
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees);
}

/// Points up.
QPainterPath chevron(qreal size) {
    QPainterPath path({-size, size * 0.5});
    path.lineTo(0, -size * 0.5);
    path.lineTo(size, size * 0.5);
    return path;
}

KeyCap::Legend naviStripe(QPointF centre, qreal length) {
    QPainterPath stripe({-length / 2, -0.1});
    stripe.quadTo(0, 0.25, length / 2, -0.1);
    return {stripe.translated(centre), 1.05, kNaviBlue};
}

/// `column` is -1, 0 or 1.
KeyCap digitKey(Key key, int column, int row, std::string_view letters) {
    const QPointF centre(column * (13.5 - 0.32 * row), 79 + 8 * row - 2.2 * std::abs(column));
    const QTransform place = placed(centre, -15.0 * column);
    const QPainterPath oval = symmetricLoop(
        {{{0, -2.45}, {2.9, -2.2}, {4.55, -1.35}, {4.85, -0.2}, {4.1, 1.3}, {2.3, 2.3}, {0, 2.65}}});

    // The digit stands towards the outside of the phone, with its letters beside it.
    const QPainterPath small = lettering(letters, 1.55, 0.24);
    const qreal side = column > 0 ? -1 : 1;
    const qreal smallWidth = small.controlPointRect().width();
    const qreal digitX = letters.empty() ? 0 : -side * (smallWidth + 0.75) / 2;
    const QTransform print = placed(centre, -7.0 * column);
    return {place.map(oval),
            {{key, centre}},
            {{print.map(lettering(nameOf(key), 2.35).translated(digitX, -0.1)), 0.46},
             {print.map(small.translated(side * 1.1, -0.05)), 0.19}},
            place.map(QTransform::fromScale(1.13, 1.27).map(oval).translated(0, 0.12))};
}

std::vector<KeyCap> functionKeys() {
    const QPointF navi(0, 61);
    const QPointF clear(-11.9, 65.4);
    const QPointF up(13.3, 64.2);
    const QPointF down(6.9, 68.6);
    return {
        {symmetricLoop(
             {{{0, 58.7}, {5.5, 58.8}, {9, 59.3}, {9.8, 60.2}, {8.6, 61.7}, {4.8, 63.3}, {0, 63.9}}}),
         {{Key::Navi, navi}},
         {naviStripe(navi, 7.6)}},
        {smoothLoop({{{-15.2, 61.1},
                      {-13.6, 61.5},
                      {-10.6, 63.5},
                      {-7.6, 64.9},
                      {-6.9, 66},
                      {-7.9, 68.6},
                      {-9.3, 69.9},
                      {-11.2, 69.3},
                      {-14.6, 66.5},
                      {-16.8, 63.5},
                      {-16.7, 62}}}),
         {{Key::C, clear}},
         {{placed(clear, 8).map(lettering("C", 2.3)), 0.48}}},
        {smoothLoop({{{15.2, 61.1},
                      {16.7, 62},
                      {16.8, 63.5},
                      {14.6, 66.5},
                      {10.6, 69.7},
                      {5.6, 71.9},
                      {3.6, 71.7},
                      {2.8, 69.6},
                      {2.9, 67},
                      {4, 65.8},
                      {7.4, 64.9},
                      {10.6, 63.5},
                      {13.6, 61.5}}}),
         {{Key::Up, up}, {Key::Down, down}},
         {{placed(up).map(chevron(1.15)), 0.48}, {placed(down, 180).map(chevron(1.15)), 0.48}}},
    };
}

QPainterPath disc(QPointF centre, qreal radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

} // namespace

QPainterPath body() {
    return symmetricLoop({{{0, 0},
                           {9.8, 0.5},
                           {17.2, 2.05},
                           {20.6, 5.1},
                           {21.95, 10.2},
                           {23.25, 20},
                           {23.95, 31},
                           {24.2, 45},
                           {24.1, 59},
                           {23.1, 80},
                           {21.3, 100},
                           {20.5, 106},
                           {18.5, 110},
                           {13.6, 112.2},
                           {0, 113.2}}});
}

QPainterPath trim() {
    return symmetricLoop({{{0, 1.3},
                           {9.6, 1.8},
                           {16, 3.1},
                           {18.7, 5.8},
                           {19.8, 11},
                           {20.9, 22},
                           {21.4, 35},
                           {21.3, 47},
                           {20.5, 56.5},
                           {18.4, 64},
                           {14.2, 69.3},
                           {7.8, 72.8},
                           {0, 74}}});
}

QPainterPath face() {
    return symmetricLoop({{{0, 2.9},
                           {9.4, 3.4},
                           {15, 4.5},
                           {17.1, 6.7},
                           {18, 11.5},
                           {19, 22},
                           {19.5, 35},
                           {19.3, 46},
                           {18.5, 52.6},
                           {16.2, 55.8},
                           {10, 56.9},
                           {0, 57.2}}});
}

QPainterPath window() {
    return symmetricLoop({{{0, 28.6},
                           {10, 28.75},
                           {15.3, 29.05},
                           {16.75, 29.6},
                           {17.3, 31},
                           {17.4, 40},
                           {17.15, 48},
                           {16.8, 52.5},
                           {16.2, 53.8},
                           {14.8, 54.3},
                           {9, 54.5},
                           {0, 54.6}}});
}

QPainterPath earpiece() {
    return symmetricLoop({{{0, 4.9}, {1.3, 5.6}, {1.75, 8}, {1.7, 12}, {1.1, 16.2}, {0, 17.3}}});
}

const std::vector<KeyCap>& keypad() {
    static const std::vector<KeyCap> kCaps = [] {
        constexpr std::pair<Key, std::string_view> kDigits[] = {
            {Key::One, ""},      {Key::Two, "abc"}, {Key::Three, "def"},  {Key::Four, "ghi"},
            {Key::Five, "jkl"},  {Key::Six, "mno"}, {Key::Seven, "pqrs"}, {Key::Eight, "tuv"},
            {Key::Nine, "wxyz"}, {Key::Star, "+"},  {Key::Zero, "_"},     {Key::Hash, ""}};
        std::vector<KeyCap> caps = functionKeys();
        for (int index = 0; const auto& [key, letters] : kDigits) {
            caps.push_back(digitKey(key, index % 3 - 1, index / 3, letters));
            ++index;
        }
        return caps;
    }();
    return kCaps;
}

const std::vector<KeyCap>& touchPad() {
    static const std::vector<KeyCap> kCaps = [] {
        const QPointF clear(-12.4, 12.4);
        std::vector<KeyCap> caps{
            {disc({}, 4.2), {{Key::Navi, {}}}, {naviStripe({}, 4)}},
            {disc(clear, 3.2), {{Key::C, clear}}, {{lettering("C", 2.3).translated(clear), 0.48}}}};
        const QPainterPath petal = symmetricLoop(
            {{{0, -15.6}, {4.2, -15}, {6, -13.4}, {5.6, -10}, {3.6, -6}, {2.2, -5.2}, {0, -5.5}}});
        for (qreal degrees = 0; const Key key : {Key::Two, Key::Six, Key::Eight, Key::Four}) {
            const QTransform turn = placed({}, degrees);
            const QPointF centre(0, -10.8);
            caps.push_back({turn.map(petal),
                            {{key, turn.map(centre)}},
                            {{turn.map(chevron(2).translated(centre)), 0.7}}});
            degrees += 90;
        }
        return caps;
    }();
    return kCaps;
}

} // namespace brick::emulator::shapes
