#include "core/phone/scores_view.h"

#include "core/engine/number_text.h"
#include "core/phone/title_line.h"

namespace brick {
namespace {

constexpr int kScoresShown = 3;
constexpr int kScoreRowHeight = 9;
constexpr Rect kScoresArea{0, 13, 79, kScoresShown* kScoreRowHeight};

} // namespace

ScoresView::ScoresView(const ScoreList& table, std::optional<int> marked)
    : table_(table), marked_(marked.value_or(-1)), firstShown_(std::clamp(marked_ - 1, 0, lastFirst())) {}

int ScoresView::lastFirst() const {
    return std::max(int(table_.entries().size()) - kScoresShown, 0);
}

void ScoresView::scroll(MenuKey key) {
    firstShown_ =
        std::clamp(firstShown_ + int(key == MenuKey::Down) - int(key == MenuKey::Up), 0, lastFirst());
}

void ScoresView::draw(const Phone& phone, const Painter& painter) const {
    constexpr int kHeadings = 7;
    constexpr int kNameLeft = 13;
    constexpr int kLevelMiddle = 74;
    const Font& font = phone.menuFont();
    const auto entries = table_.entries();
    if (entries.empty())
        return painter.text(font, phone.localised(Lcd::tr("No scores yet")), {Canvas::kWidth / 2, 18},
                            Align::Centre);

    const int scoreRight = table_.hasLevels() ? 60 : kScoresArea.right() - 2;
    drawCaption(painter, phone.localised(Lcd::tr("Score")), {scoreRight, kHeadings}, Align::Right);
    if (table_.hasLevels())
        drawCaption(painter, phone.localised(Lcd::tr("Level")), {kLevelMiddle, kHeadings}, Align::Centre);
    for (int place = firstShown_; place < std::min(firstShown_ + kScoresShown, int(entries.size()));
         ++place) {
        const ScoreEntry& entry = entries[place];
        const int y = kScoresArea.y + (place - firstShown_) * kScoreRowHeight;
        drawCaption(painter, NumberText(place + 1), {7, y + 3}, Align::Right);
        drawCaption(painter, ".", {9, y + 3});
        const std::string_view name = entry.initials.text().empty() ? "-" : entry.initials.text();
        painter.text(font, name, {kNameLeft, y});
        const NumberText score(entry.score);
        if (kNameLeft + font.measure(name) + 1 + font.measure(score) < scoreRight)
            painter.text(font, score, {scoreRight, y}, Align::Right);
        else
            drawCaption(painter, score, {scoreRight, y + 3}, Align::Right);
        if (table_.hasLevels())
            painter.text(font, NumberText(entry.level), {kLevelMiddle, y}, Align::Centre);
        if (place == marked_)
            painter.invert({0, y, kScoresArea.width, kScoreRowHeight});
    }
    if (lastFirst() > 0)
        drawScrollBar(painter, {kScoresArea.width + 2, kScoresArea.y + 1, 3, kScoresArea.height - 2},
                      firstShown_, lastFirst() + 1);
}

} // namespace brick
