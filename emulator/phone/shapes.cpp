#include "emulator/phone/shapes.h"

#include "emulator/phone/stroke_font.h"

#include <QTransform>

namespace brick::emulator::shapes {
namespace {

const QColor kNaviBlue(0x31, 0x96, 0xdd);
constexpr QPointF kNamePlateCentre(0, 22.8);

/// A cubic Bézier curve that goes on from the one before.
struct Curve {
    QPointF leaving;
    QPointF arriving;
    QPointF end;
};

QPainterPath loop(QPointF start, std::initializer_list<Curve> curves) {
    QPainterPath path(start);
    for (const Curve& curve : curves)
        path.cubicTo(curve.leaving, curve.arriving, curve.end);
    return path;
}

/// `half` runs down the right side, from the centre line at `top` back to it.
QPainterPath symmetricLoop(qreal top, std::initializer_list<Curve> half) {
    QPainterPath path = loop({0, top}, half);
    path.connectPath(QTransform::fromScale(-1, 1).map(path).toReversed());
    return path;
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
        -2.45, {{{2.9, -2.45}, {4.85, -1.9}, {4.85, -0.4}}, {{4.85, 1.3}, {2.6, 2.65}, {0, 2.65}}});

    // The digit stands towards the outside of the phone, with its letters beside it.
    const QPainterPath small = strokesOfText(letters, 1.55, 0.24);
    const qreal side = column > 0 ? -1 : 1;
    const qreal smallWidth = small.controlPointRect().width();
    const qreal digitX = letters.empty() ? 0 : -side * (smallWidth + 0.75) / 2;
    const QTransform print = placed(centre, -7.0 * column);
    return {place.map(oval),
            {{key, centre}},
            {{print.map(strokesOfText(nameOf(key), 2.35).translated(digitX, -0.1)), 0.46},
             {print.map(small.translated(side * 1.1, -0.05)), 0.19}},
            place.map(QTransform::fromScale(1.13, 1.27).map(oval).translated(0, 0.12))};
}

KeyCap naviKey() {
    const QPointF centre(0, 61);
    return {symmetricLoop(58.9, {{{3.5, 58.9}, {6.5, 58.9}, {8.6, 59.15}},
                                 {{10, 59.3}, {10.1, 60.2}, {9.2, 61}},
                                 {{7.2, 62.8}, {3.8, 63.8}, {0, 63.8}}}),
            {{Key::Navi, centre}},
            {naviStripe(centre, 7.6)}};
}

KeyCap clearKey() {
    const QPointF centre(-11.6, 66.1);
    return {loop({-14.4, 61.2}, {{{-12.6, 62.9}, {-10.3, 64.2}, {-7.7, 65}},
                                 {{-6.9, 65.25}, {-6.7, 65.8}, {-6.95, 66.5}},
                                 {{-7.3, 67.5}, {-7.8, 68.6}, {-8.4, 69.5}},
                                 {{-8.8, 70.1}, {-9.4, 70.2}, {-10.1, 69.85}},
                                 {{-13.2, 68.3}, {-15.6, 66}, {-17, 63.2}},
                                 {{-17.9, 61.4}, {-15.8, 59.9}, {-14.4, 61.2}}}),
            {{Key::C, centre}},
            {{placed(centre, 8).map(strokesOfText("C", 2.2)), 0.44}}};
}

KeyCap rocker() {
    const QPointF up(13.7, 64.5);
    const QPointF down(6.4, 68.4);
    return {loop({14.4, 61.2}, {{{11.7, 63.8}, {8, 65.3}, {3.9, 65.8}},
                                {{3.1, 65.9}, {2.7, 66.3}, {2.7, 67.1}},
                                {{2.7, 68.4}, {2.9, 69.8}, {3.2, 71}},
                                {{3.4, 71.8}, {3.9, 72.1}, {4.7, 71.95}},
                                {{10.4, 70.9}, {14.8, 67.6}, {17, 63.2}},
                                {{17.9, 61.4}, {15.8, 59.9}, {14.4, 61.2}}}),
            {{Key::Up, up}, {Key::Down, down}},
            {{placed(up).map(chevron(1)), 0.44}, {placed(down, 180).map(chevron(1)), 0.44}}};
}

QPainterPath disc(QPointF centre, qreal radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

} // namespace

QPainterPath body() {
    return symmetricLoop(0, {{{7, 0}, {13, 0.5}, {16.6, 1.8}},
                             {{19.9, 3}, {21.2, 5.2}, {21.9, 9.5}},
                             {{23.5, 19.5}, {24.2, 32}, {24.2, 47}},
                             {{24.2, 66}, {23, 87}, {20.9, 103.5}},
                             {{20.3, 108.2}, {18.8, 110.6}, {14.8, 111.9}},
                             {{11.7, 112.9}, {6, 113.2}, {0, 113.2}}});
}

QPainterPath trim() {
    return symmetricLoop(1.3, {{{6.5, 1.3}, {12.2, 1.8}, {15.3, 2.9}},
                               {{18.1, 3.9}, {19.2, 5.8}, {19.8, 10}},
                               {{21, 18.5}, {21.6, 29}, {21.6, 40}},
                               {{21.6, 49}, {21.2, 56.5}, {19.2, 62.5}},
                               {{16.6, 70.3}, {9, 74}, {0, 74}}});
}

QPainterPath face() {
    return symmetricLoop(2.9, {{{6, 2.9}, {11.6, 3.4}, {14.4, 4.3}},
                               {{16.7, 5}, {17.5, 6.8}, {18, 10.5}},
                               {{19.1, 18.5}, {19.7, 28}, {19.7, 38}},
                               {{19.7, 43}, {19.5, 48.3}, {19, 52.3}},
                               {{18.65, 55.1}, {17.3, 56.4}, {14.5, 56.8}},
                               {{11, 57.3}, {5, 57.5}, {0, 57.5}}});
}

QPainterPath window() {
    return symmetricLoop(28.3, {{{5, 28.3}, {11, 28.4}, {15.4, 28.65}},
                                {{16.6, 28.72}, {17.25, 29.3}, {17.3, 30.5}},
                                {{17.55, 37}, {17.45, 46}, {17.1, 53}},
                                {{17.05, 54.1}, {16.5, 54.56}, {15.4, 54.62}},
                                {{10.5, 54.85}, {5, 54.9}, {0, 54.9}}});
}

QPainterPath earpiece() {
    return symmetricLoop(4.9, {{{1.3, 4.9}, {1.75, 6}, {1.75, 8.5}}, {{1.75, 12}, {1.7, 17.3}, {0, 17.3}}});
}

QPainterPath namePlate() {
    QPainterPath plate;
    plate.addRoundedRect(QRectF(-10.4, -1.9, 20.8, 3.8).translated(kNamePlateCentre), 1, 1);
    return plate;
}

KeyCap::Legend brandName() {
    return {strokesOfText("BRICKPHONE", 1.68, 0.39).translated(kNamePlateCentre), 0.39,
            QColor(0xe9, 0xeb, 0xf2)};
}

const std::vector<KeyCap>& keypad() {
    static const std::vector<KeyCap> kCaps = [] {
        constexpr std::pair<Key, std::string_view> kDigits[] = {
            {Key::One, ""},      {Key::Two, "abc"}, {Key::Three, "def"},  {Key::Four, "ghi"},
            {Key::Five, "jkl"},  {Key::Six, "mno"}, {Key::Seven, "pqrs"}, {Key::Eight, "tuv"},
            {Key::Nine, "wxyz"}, {Key::Star, "+"},  {Key::Zero, "_"},     {Key::Hash, ""}};
        std::vector<KeyCap> caps{naviKey(), clearKey(), rocker()};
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
            {disc(clear, 3.2), {{Key::C, clear}}, {{strokesOfText("C", 2.3).translated(clear), 0.48}}}};
        const QPainterPath petal = symmetricLoop(-15.6, {{{1.8, -15.6}, {3.6, -15.3}, {5, -14.8}},
                                                         {{6.3, -14.3}, {6.7, -13.3}, {6.3, -12}},
                                                         {{5.7, -10}, {4.8, -7.8}, {3.7, -6}},
                                                         {{3.2, -5.2}, {2.6, -5}, {1.8, -5.25}},
                                                         {{1.2, -5.43}, {0.6, -5.5}, {0, -5.5}}});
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
