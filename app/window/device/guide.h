#pragma once

#include "app/window/device/controls.h"

class QStackedWidget;

namespace brick::app {

/// What a button offers.
struct Offer {
    /// Empty hides the button.
    QString text;
    /// Empty disables it.
    std::function<void()> run;
};

/// A row of numbered steps, each still to do, current, passed or failed.
class StepRow : public QWidget {
    Q_OBJECT

public:
    void addStep(const QString& name);
    void setCurrent(int index);
    void setResult(int index, Health result);
    Health result(int index) const { return steps_[index].second; }

    QSize sizeHint() const override { return {400, 2 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<std::pair<QString, Health>> steps_;
    int current_ = 0;
};

/// Leads through building a device, one step at a time, with one main button.
class Guide : public QWidget {
    Q_OBJECT

public:
    void open(int step);
    int step() const { return step_; }
    /// Whether this step needs the room that the device's picture takes.
    bool isWide() const { return steps_[step_].isWide; }
    /// Puts `bar` above the buttons, so that these stay where they are when it comes and goes.
    void hold(QWidget& bar);

signals:
    void stepChanged();
    void closed();

protected:
    struct Step {
        QString name;
        QWidget* content;
        bool isWide = false;
    };

    struct Prompt {
        QString title;
        QString text;
        Offer primary;
        Offer other;
        bool canGoBack = true;
    };

    Guide();

    void addStep(const Step& step);
    /// Shows prompt() anew.
    void refresh();
    virtual Prompt prompt() = 0;
    /// An offer that is disabled unless `isPossible`.
    static Offer offerIf(bool isPossible, const QString& text, std::function<void()> run);
    /// Goes on to the next step, if `isPossible`.
    Offer next(bool isPossible = true);

private:
    QList<Step> steps_;
    int step_ = 0;
    Prompt prompt_;
    StepRow* row_ = new StepRow;
    DeviceLabel* title_ = new DeviceLabel(DeviceLabel::Kind::Title);
    DeviceLabel* text_ = new DeviceLabel(DeviceLabel::Kind::Minor);
    QBoxLayout* column_;
    QStackedWidget* stack_;
    DeviceButton* back_;
    DeviceButton* other_ = new DeviceButton(DeviceButton::Kind::Plain);
    DeviceButton* main_ = new DeviceButton(DeviceButton::Kind::Main);
};

/// Says whether the board that a step waits for has been seen.
class Sighting : public DeviceCard {
    Q_OBJECT

public:
    Sighting();
    void report(Health health, const QString& text);

private:
    DeviceLabel* label_ = new DeviceLabel(DeviceLabel::Kind::Heading);
};

/// Something to buy.
struct Part {
    int count;
    QString name;
    QString details;
};

QWidget* makePartsList(const QList<Part>& parts);

} // namespace brick::app
