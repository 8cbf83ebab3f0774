#include "core/script/game_menu.h"

#include "core/phone/title_line.h"

namespace brick::script {
namespace {

constexpr int kPageWidth = kListArea.width;

// Indexed by GameMenu::Item.
constexpr std::string_view kItemLabels[]{Lcd::tr("Continue"),     Lcd::tr("New game"), Lcd::tr("Top scores"),
                                         Lcd::tr("Instructions"), Lcd::tr("Settings"), Lcd::tr("Switch off")};

} // namespace

GameMenu::GameMenu(const Phone& phone, bool canContinue) : phone_(phone) {
    const auto add = [this](Item item, bool isOffered = true) {
        if (isOffered)
            items_[size++] = item;
    };
    title = mainMenuTitle(phone);
    firstDigit = int(!canContinue);
    lastHasNoDigit = phone.platform.traits().canSwitchOff;
    add(Item::Continue, canContinue);
    add(Item::NewGame);
    add(Item::Scores);
    add(Item::Instructions, !phone.pack().text(PackText::Instructions).empty());
    add(Item::Settings);
    add(Item::SwitchOff, lastHasNoDigit);
}

std::string_view GameMenu::label(int item) const {
    return phone_.localised(kItemLabels[int(items_[item])]);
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
