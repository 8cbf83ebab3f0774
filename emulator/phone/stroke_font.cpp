#include "emulator/phone/stroke_font.h"

#include <QTransform>

namespace brick::emulator {
namespace {

/// M moves, L draws a line and Q a quadratic curve, as in SVG. A point is two hexadecimal digits, x then y.
/// Capitals stand from 0 to a, and small letters from 4.
constexpr std::pair<char, std::string_view> kStrokes[] = {
    {'0', "M30Q6064L66Q6a3aQ0a06L04Q0030"},
    {'1', "M02L30L3a"},
    {'2', "M01Q1030Q6063Q6537L0aL6a"},
    {'3', "M01Q1030Q6062Q6525Q6567Q6a3aQ1a09"},
    {'4', "M5aL50L07L77"},
    {'5', "M60L10L05Q1434Q6467Q6a3aQ1a09"},
    {'6', "M50Q0006Q0a3aQ6a67Q6434Q1406"},
    {'7', "M00L60L2a"},
    {'8', "M35Q0402Q0030Q6062Q6435Q0608Q0a3aQ6a68Q6635"},
    {'9', "M1aQ6a64Q6030Q0003Q0636Q5664"},
    {'*', "M41L49M03L87M83L07"},
    {'#', "M30L2aM70L6aM03L93M07L97"},
    {'+', "M07L67M34L3a"},
    {'_', "M07L0aL9aL97"},
    {'B', "M0aL00L50Q8082Q8555L05M55Q8587Q8a5aL0a"},
    {'C', "M81Q7040Q0005Q0a4aQ7a89"},
    {'E', "M70L00L0aL7aM05L65"},
    {'H', "M00L0aM80L8aM05L85"},
    {'I', "M00L0a"},
    {'K', "M00L0aM70L15L8a"},
    {'N', "M0aL00L8aL80"},
    {'O', "M40L50Q9094L96Q9a5aL4aQ0a06L04Q0040"},
    {'P', "M0aL00L50Q8083Q8656L06"},
    {'R', "M0aL00L50Q8083Q8656L06M46L8a"},
    {'a', "M14L24Q4446L4aL2aQ0a08Q0727L47"},
    {'b', "M01L0aL2aQ4a47Q4424L04"},
    {'c', "M44L24Q0407Q0a2aL4a"},
    {'d', "M41L4aL2aQ0a07Q0424L44"},
    {'e', "M4aL2aQ0a07Q0424Q4447L07"},
    {'f', "M31Q1113L1aM04L34"},
    {'g', "M1dL2dQ4d4bL44L24Q0407Q0a2aL4a"},
    {'h', "M01L0aM04L24Q4446L4a"},
    {'i', "M04L0aM01L02"},
    {'j', "M14L1bQ1d0dM11L12"},
    {'k', "M01L0aM44L07L4a"},
    {'l', "M01L0a"},
    {'m', "M0aL04L44Q6466L6aM34L3a"},
    {'n', "M0aL04L24Q4446L4a"},
    {'o', "M24Q4447Q4a2aQ0a07Q0424"},
    {'p', "M0dL04L24Q4447Q4a2aL0a"},
    {'q', "M4dL44L24Q0407Q0a2aL4a"},
    {'r', "M0aL04M06Q1434"},
    {'s', "M44L24Q0405Q0627Q4849Q4a2aL0a"},
    {'t', "M12L18Q1a3aM04L34"},
    {'u', "M04L08Q0a2aL4aL44"},
    {'v', "M04L2aL44"},
    {'w', "M04L1aL35L5aL64"},
    {'x', "M04L4aM44L0a"},
    {'y', "M04L2aM44L1d"},
    {'z', "M04L44L0aL4a"},
};
constexpr qreal kCapitalHeight = 10;

QPainterPath glyphOf(char character) {
    const auto* glyph = std::ranges::find(kStrokes, character, &std::pair<char, std::string_view>::first);
    Q_ASSERT(glyph != std::end(kStrokes));
    const auto* next = glyph->second.begin();
    const auto takeNumber = [&next] {
        const char digit = *next++;
        return digit <= '9' ? digit - '0' : digit - 'a' + 10;
    };
    const auto takePoint = [&takeNumber] {
        const int x = takeNumber();
        return QPointF(x, takeNumber());
    };

    QPainterPath path;
    while (next != glyph->second.end()) {
        const char command = *next++;
        const QPointF point = takePoint();
        if (command == 'M')
            path.moveTo(point);
        else if (command == 'L')
            path.lineTo(point);
        else
            path.quadTo(point, takePoint());
    }
    return path;
}

} // namespace

QPainterPath strokesOfText(std::string_view text, qreal height, qreal tracking) {
    QPainterPath line;
    qreal x = 0;
    for (const char character : text) {
        const QPainterPath glyph = glyphOf(character);
        line.addPath(glyph.translated(x, 0));
        x += glyph.controlPointRect().right() + tracking * kCapitalHeight;
    }
    line.translate(-line.controlPointRect().center().x(), -kCapitalHeight / 2);
    return QTransform::fromScale(height / kCapitalHeight, height / kCapitalHeight).map(line);
}

} // namespace brick::emulator
