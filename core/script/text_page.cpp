#include "core/script/text_page.h"

namespace brick::script {
namespace {

constexpr Rect kPageArea{0, 0, 79, 4 * kRowHeight};

/// The menu's font has a blank row of its own.
int pitchOf(const Font& font) {
    return font.height() + int(font.height() < kRowHeight);
}

int linesShown(const Font& font) {
    return std::max(kPageArea.height / pitchOf(font), 1);
}

} // namespace

int TextPage::lastTop() const {
    return std::max(font_.countLines(text_, kPageArea.width) - linesShown(font_), 0);
}

void TextPage::scroll(MenuKey key) {
    top_ = std::clamp(top_ + int(key == MenuKey::Down) - int(key == MenuKey::Up), 0, lastTop());
}

void TextPage::draw(const Painter& painter) const {
    std::string_view rest = text_;
    for (int line = -top_; !rest.empty() && line < linesShown(font_); ++line)
        painter.text(font_, font_.takeLine(rest, kPageArea.width), {0, line * pitchOf(font_)});
    if (lastTop() > 0)
        drawScrollBar(painter, {kPageArea.width + 2, 0, 3, kPageArea.height - 3}, top_, lastTop() + 1);
}

} // namespace brick::script
