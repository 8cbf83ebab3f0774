#pragma once

#include "editor/document/document.h"
#include "emulator/emulator.h"
#include "emulator/phone/phone_widget.h"
#include "support/memory_store.h"

namespace brick::editor {

/// The real game, running the document's chosen assets. It has a store of its own, so nothing played on it
/// reaches the top scores, and it sleeps while it is hidden.
class LivePhone : public emulator::PhoneWidget {
    Q_OBJECT

public:
    LivePhone(Document& document, const emulator::Preferences& preferences);
    ~LivePhone() override;

    const emulator::Emulator& emulator() const { return emulator_; }
    /// Takes the player's level, steering, volume and language.
    void takeAfter(const emulator::Emulator& player);

    /// A trial is a game for the designer to play. Otherwise the phone shows the current asset at work.
    void setTrial(bool isTrial);
    /// A new widget that shows the same screen, as large as it has room for.
    QWidget* makeMagnifier();
    /// Sounds a tone whatever the phone is doing.
    void sound(Tone tone);

signals:
    /// By sound().
    void sounded(brick::Tone tone);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    snake::Page showcase() const;
    void follow();

    Document& document_;
    const emulator::Preferences& options_;
    MemoryStore store_;
    emulator::Emulator emulator_;
    emulator::Runner::Hold whileHidden_;
    emulator::Buzzer buzzer_;
    bool isTrial_ = false;
    snake::Page showcase_ = snake::Page::Demo;
};

} // namespace brick::editor
