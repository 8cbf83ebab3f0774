#pragma once

// What the Devices page adds to the theme's labels, buttons and cards.

#include "support/theme/widgets.h"

#include <QToolButton>

class QBoxLayout;

namespace brick::app {

enum class Health { Unknown, Good, Warning, Bad };

/// Reads well as text on a card. Unknown is the colour of minor text.
QColor colourFor(Health health, const QPalette& palette);

/// Wrapped plain text, so that neither a board's words nor a path is read as markup or widens the page.
class DeviceLabel : public QLabel {
    Q_OBJECT

public:
    enum class Kind { Title, Heading, Body, Minor };

    explicit DeviceLabel(Kind kind, const QString& text = {});
    void setHealth(Health health);

protected:
    void changeEvent(QEvent* event) override;

private:
    void recolour();

    Kind kind_;
    Health health_ = Health::Unknown;
};

class DeviceButton : public QToolButton {
    Q_OBJECT

public:
    /// A screen has one Main button.
    enum class Kind { Main, Plain, Minor };

    explicit DeviceButton(Kind kind, const QString& text = {});
    DeviceButton(Kind kind, QAction* action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Kind kind_;
};

/// A choice that is made by its picture.
class PictureButton : public QAbstractButton {
    Q_OBJECT

public:
    /// Paints within a rectangle.
    using Picture = std::function<void(QPainter&, const QRectF&)>;

    PictureButton(const QString& title, QString details, Picture picture);

    QSize sizeHint() const override { return {96, 116}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString details_;
    Picture picture_;
};

/// A card with its contents in a column.
class DeviceCard : public theme::Card {
    Q_OBJECT

public:
    DeviceCard();

    QBoxLayout& column() const { return *column_; }
    /// Tints it.
    void setHealth(Health health);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* column_;
    Health health_ = Health::Unknown;
};

/// A thin bar that is filled to a share of its width.
class Gauge : public QWidget {
    Q_OBJECT

public:
    Gauge();
    void setLevel(qreal share, Health health);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal share_ = 0;
    Health health_ = Health::Unknown;
};

/// One fact about a device, such as its battery.
class FactCard : public DeviceCard {
    Q_OBJECT

public:
    explicit FactCard(const QString& caption);

    /// `share` fills a gauge, which is hidden below 0.
    void setFact(const QString& value, const QString& note, Health health = Health::Unknown,
                 qreal share = -1);

private:
    DeviceLabel* value_;
    Gauge* gauge_;
    DeviceLabel* note_;
};

/// A heading over minor text, after a number or a sign in a disc.
QLayout* makePoint(const QString& sign, const QString& heading, const QString& text);

/// So that a small window or a long message never pushes the page off the screen.
QWidget* scrolling(QWidget* content);

} // namespace brick::app
