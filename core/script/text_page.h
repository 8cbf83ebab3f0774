#pragma once

#include "core/phone/menu_parts.h"

namespace brick::script {

/// Text that scrolls, above the soft key.
class TextPage {
public:
    /// The text and the font's pack must outlive it.
    TextPage(const Font& font, std::string_view text) : font_(font), text_(text) {}

    void scroll(MenuKey key);
    void draw(const Painter& painter) const;

private:
    int lastTop() const;

    Font font_;
    std::string_view text_;
    int top_ = 0;
};

} // namespace brick::script
