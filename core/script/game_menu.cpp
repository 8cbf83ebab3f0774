#include "core/script/game_menu.h"

#include "core/engine/number_text.h"
#include "core/engine/small_font.h"

namespace brick::script {
namespace {

constexpr int kItemsShown = 3;
constexpr int kItemsTop = 7;
constexpr int kPageWidth = 79;

// Indexed by GameMenu::Item.
constexpr std::array<std::string_view, 6> kItemLabels{Lcd::tr("Continue"),   Lcd::tr("New game"),
                                                      Lcd::tr("Top scores"), Lcd::tr("Instructions"),
                                                      Lcd::tr("Volume"),     Lcd::tr("Contrast")};

} // namespace

GameMenu::GameMenu(const Phone& phone, bool canContinue) {
    const auto add = [this](Item item, bool isOffered = true) {
        if (isOffered)
            items_[count_++] = item;
    };
    add(Item::Continue, canContinue);
    add(Item::NewGame);
    add(Item::Scores);
    add(Item::Instructions, !phone.pack().text(PackText::Instructions).empty());
    add(Item::Volume);
    add(Item::Contrast, phone.platform.traits().hasContrast);
}

std::optional<GameMenu::Item> GameMenu::handle(Phone& phone, MenuKey key) {
    if (key == MenuKey::Up || key == MenuKey::Down)
        cursor_ = (cursor_ + (key == MenuKey::Up ? count_ - 1 : 1)) % count_;
    const Item item = items_[cursor_];
    if (item < Item::Volume)
        return key == MenuKey::Select ? std::optional(item) : std::nullopt;

    if (key == MenuKey::Left || key == MenuKey::Right || key == MenuKey::Select) {
        const auto setting = item == Item::Volume ? &PhoneSettings::volume : &PhoneSettings::contrast;
        const int most = item == Item::Volume ? kMaxVolume : kMaxContrast;
        const int wanted = phone.settings().*setting + (key == MenuKey::Left ? -1 : 1);
        const int value = key == MenuKey::Select ? wanted % (most + 1) : std::clamp(wanted, 0, most);
        phone.changeSettings([&](PhoneSettings& settings) { settings.*setting = value; });
    }
    return std::nullopt;
}

void GameMenu::draw(const Phone& phone, const Painter& painter) const {
    painter.text(smallFont(), phone.pack().name(), {Canvas::kWidth / 2, 0}, Align::Centre);
    const int first = std::clamp(cursor_ - 1, 0, std::max(count_ - kItemsShown, 0));
    for (int index = first; index < std::min(first + kItemsShown, count_); ++index) {
        const Rect row{0, kItemsTop + (index - first) * kRowHeight, kPageWidth, kRowHeight};
        const Item item = items_[index];
        painter.clipped(row).text(phone.menuFont(), phone.localised(kItemLabels[int(item)]), {2, row.y});
        if (item >= Item::Volume)
            painter.text(
                phone.menuFont(),
                NumberText(item == Item::Volume ? phone.settings().volume : phone.settings().contrast),
                {row.right() - 2, row.y}, Align::Right);
        if (index == cursor_)
            painter.invert(row);
    }
    drawScrollBar(painter, {kPageWidth + 2, kItemsTop, 3, kItemsShown * kRowHeight}, cursor_, count_);
    drawSoftKey(phone, painter, Lcd::tr("Select"));
}

void drawTopScores(const Phone& phone, const Painter& painter, const TopScores& scores,
                   std::optional<int> place) {
    constexpr int kPitch = 7;
    painter.text(phone.menuFont(), phone.localised(Lcd::tr("Top scores")), {Canvas::kWidth / 2, 0},
                 Align::Centre);
    for (int index = 0; index < int(scores.size()); ++index) {
        const Rect row{16, 12 + index * kPitch, Canvas::kWidth - 32, kPitch};
        const NumberText score(scores[index]);
        painter.text(smallFont(), NumberText(index + 1), {row.x + 2, row.y + 1});
        painter.text(smallFont(), scores[index] > 0 ? std::string_view(score) : "-",
                     {row.right() - 2, row.y + 1}, Align::Right);
        if (index == place)
            painter.invert(row);
    }
}

int TextPage::lastTop() const {
    return std::max(font_.countLines(text_, kPageWidth) - (Canvas::kHeight + 1) / (font_.height() + 1), 0);
}

void TextPage::scroll(MenuKey key) {
    top_ = std::clamp(top_ + int(key == MenuKey::Down) - int(key == MenuKey::Up), 0, lastTop());
}

void TextPage::draw(const Painter& painter) const {
    std::string_view rest = text_;
    const int pitch = font_.height() + 1;
    for (int y = -top_ * pitch; !rest.empty() && y < Canvas::kHeight; y += pitch)
        painter.text(font_, font_.takeLine(rest, kPageWidth), {0, y});
    if (lastTop() > 0)
        drawScrollBar(painter, {kPageWidth + 2, 0, 3, Canvas::kHeight}, top_, lastTop() + 1);
}

} // namespace brick::script
