#pragma once

#include "editor/code/live_game.h"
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
    /// What it runs when the pack is a game.
    LiveGame& game() { return game_; }
    void restartGame();
    /// Takes the player's level, steering, volume and language.
    void takeAfter(const emulator::Emulator& player);

    /// A trial is a game for the designer to play. Otherwise the phone shows the current asset at work.
    void setTrial(bool isTrial);
    /// The next trial is played in this maze, in place of the chosen one.
    void setTrialMaze(const Maze& maze) { trialMaze_ = maze; }
    /// Plays the chosen game with these keys, over and over, until that game changes.
    void watch(const QString& keys);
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
    void focusInEvent(QFocusEvent* event) override;

private:
    snake::Page showcase() const;
    void follow();
    /// What the phone plays in place of the chosen maze and mode: a stage, or a game that is being watched.
    std::optional<snake::Trial> trialFor(snake::Setup setup, int playersLevel);
    /// Where the current stage is in the first campaign that has it.
    std::optional<snake::StagePlace> placeInCampaign() const;
    bool runsGame() const { return emulator_.app() == &game_; }

    Document& document_;
    const emulator::Preferences& options_;
    MemoryStore store_;
    emulator::Emulator emulator_;
    LiveGame game_;
    emulator::Runner::Hold whileHidden_;
    emulator::Buzzer buzzer_;
    bool isTrial_ = false;
    std::optional<Maze> trialMaze_;
    /// The game that keys_ were asked for.
    std::optional<snake::Setup> watched_;
    std::string keys_;
    snake::Page showcase_ = snake::Page::Demo;
};

} // namespace brick::editor
