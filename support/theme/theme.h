#pragma once

// The look that every page shares. Colours come from the widget's palette, so that they follow the theme:
//
//   Window          the page             Highlight        the accent
//   AlternateBase   a card               PlaceholderText  muted text
//   Base            a field or a list    Mid              the outline of a control
//   Dark            behind a canvas      Midlight         a line that only divides

#include <QPalette>

class QPainter;

namespace brick::theme {

/// Between related controls.
inline constexpr int kGap = 8;
/// Inside a card, and around a page.
inline constexpr int kMargin = 12;
inline constexpr int kControlRadius = 5;
inline constexpr int kCardRadius = 8;

enum class Tone { Info, Success, Warning, Error };

QPalette palette(bool isDark);
bool isDark(const QPalette& palette);

/// Readable as text on the page, a card or a field.
QColor colourOf(Tone tone, const QPalette& palette);
/// `share` of `over`, from 0 to 1, laid on `under`.
QColor mix(const QColor& under, const QColor& over, qreal share);

/// A rounded box whose outline lies inside `rect`, on whole pixels at any scale. Either colour may be
/// invalid.
void paintBox(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill,
              const QColor& outline = {}, int outlineWidth = 1);

} // namespace brick::theme
