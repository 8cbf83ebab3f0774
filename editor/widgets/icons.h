#pragma once

#include <QIcon>

namespace brick::editor {

/// The drawing in icons/NAME.svg, in `colour` or else in the theme's text colour. It is read when first seen.
QIcon icon(const char* name, const QColor& colour = {});

/// These read well on light and on dark.
inline constexpr QColor kErrorColour{0xe5, 0x3e, 0x3e};
inline constexpr QColor kWarningColour{0xe0, 0x82, 0x00};

inline QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace brick::editor
