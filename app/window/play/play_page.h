#pragma once

#include "app/window/play/hints.h"
#include "emulator/emulator.h"
#include "emulator/phone/phone_widget.h"

#include <QHash>

class QGridLayout;

namespace brick::app {

class HintPanel;
class PhoneNotices;

/// The phone, with its hints and notices, and room for a bar under it and a panel beside it.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(emulator::Preferences& preferences, const emulator::Emulator& emulator,
             QWidget* parent = nullptr);

    emulator::PhoneWidget& phone() { return *phone_; }
    PhoneNotices& notices();
    /// Shows plain text for a moment.
    void announce(const QString& message);

    /// The choice is remembered, unlike the one that the command line makes.
    void chooseView(emulator::View view);
    void setPace(Pace pace);
    void setFullScreen(bool isFullScreen);
    Situation situation() const;

    /// Puts `part` at the bottom or the right. Where the screen allows, the window grows so that the phone
    /// keeps its size. A click in `part` should not take the focus, since that would pause the game.
    void showPart(QWidget& part, Qt::Edge edge);
    void hidePart(QWidget& part);
    /// How much the window has grown for the parts on show.
    QSize addedSize() const;

signals:
    void viewChosen();
    /// The window may now hang off the screen.
    void grew();

private:
    void applyPreferences();
    void followSituation();
    void showHints();
    void placeTexts();
    QRect toLogical(const QRect& pixels) const;

    emulator::Preferences& preferences_;
    const emulator::Emulator& emulator_;
    QGridLayout* grid_;
    emulator::PhoneWidget* phone_;
    HintPanel* hints_;
    /// Made for the first notice.
    PhoneNotices* notices_ = nullptr;
    Situation hinted_;
    Pace pace_ = Pace::Normal;
    bool isFullScreen_ = false;
    QHash<const QWidget*, QSize> added_;
};

} // namespace brick::app
