#include "editor/widgets/icons.h"

#include "support/theme/theme.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace brick::editor {
namespace {

/// Qt's own SVG engine is a plug-in, which is slow to find, and it cannot follow the theme.
class TintedIconEngine final : public QIconEngine {
public:
    TintedIconEngine(const char* name, const QColor& colour) : name_(name), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        const QRect square(rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2,
                           QSize(side, side));
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor tint = tintFor(mode, state);
        const int side = std::min(size.width(), size.height());
        const QString key = QString::asprintf("icon/%s/%d/%x", name_, side, tint.rgba());
        QPixmap drawn;
        if (side <= 0 || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(side, side);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(QString::asprintf(":/editor/icons/%s.svg", name_)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QColor tintFor(QIcon::Mode mode, QIcon::State state) const {
        if (mode == QIcon::Selected)
            return QGuiApplication::palette().color(QPalette::HighlightedText);
        // A dark theme hardly shows that a button is down.
        if (state == QIcon::On && mode != QIcon::Disabled && theme::isDark(QGuiApplication::palette()))
            return QGuiApplication::palette().color(QPalette::Active, QPalette::Highlight).lighter(135);
        QColor tint = colour_.isValid() ? colour_ : QGuiApplication::palette().color(QPalette::WindowText);
        tint.setAlphaF(mode == QIcon::Disabled ? 0.28F : 0.85F);
        return tint;
    }

    const char* name_;
    QColor colour_;
};

} // namespace

QIcon icon(const char* name, const QColor& colour) {
    return QIcon(new TintedIconEngine(name, colour));
}

} // namespace brick::editor
