#include "app/window/replays/save_slots.h"

#include "app/window/play/hot_key_actions.h"
#include "app/window/replays/save_slot_dialog.h"
#include "app/window/replays/time_controls.h"
#include "emulator/replay/save_slot.h"

#include <QFile>
#include <QMenu>

namespace brick::app {
namespace {

constexpr QLatin1String kSlotSection("save_slot");

} // namespace

using emulator::HotKey;
using replay::SaveSlot;

SaveSlots::SaveSlots(emulator::Emulator& emulator, replay::ArchivingRecorder& recorder,
                     emulator::Preferences& preferences, QWidget& page)
    : QObject(&page), emulator_(emulator), recorder_(recorder), preferences_(preferences), page_(page) {}

void SaveSlots::fillMenu(QMenu& menu, HotKeyActions& hotKeys) {
    QAction* saving = menu.addAction(tr("&Quick save"), this, [this] {
        fetchPausedGame(emulator_);
        save();
    });
    // A stray key in the phone's menu must not cost the paused game its place in the top scores.
    hotKeys.attach(HotKey::QuickSave, saving, [this](bool isDown) {
        if (isDown)
            save();
    });
    hotKeys.attach(HotKey::QuickLoad, menu.addAction(tr("Quick &load"), this, &SaveSlots::load));
    hotKeys.attach(HotKey::NextSlot, menu.addAction(tr("N&ext save slot"), this, &SaveSlots::nextSlot));
    hotKeys.attach(HotKey::SaveSlots, menu.addAction(tr("Sa&ve slots…"), this, &SaveSlots::browse));
}

int SaveSlots::currentSlot() const {
    return std::clamp(preferences_.section(kSlotSection).toInt(), 1, SaveSlot::kCount);
}

void SaveSlots::chooseSlot(int slot) {
    preferences_.setSection(kSlotSection, slot);
}

QString SaveSlots::currentPath() const {
    return recorder_.archive().slotPath(currentSlot(), emulator_.pack().view());
}

void SaveSlots::save() {
    Result<> saved = Problem{tr("There is no game in play to save.")};
    if (emulator_.app() == &emulator_.shell())
        emulator_.apply([&] { saved = recorder_.quickSave(currentSlot()); });
    emit notice(saved ? withRanking(tr("Saved in slot %1.").arg(currentSlot()), emulator_)
                      : saved.problem().toString());
}

void SaveSlots::load() {
    // A replay or a race gives way.
    if (emulator_.app() != &emulator_.shell() && QFile::exists(currentPath()))
        emulator_.setApp(&emulator_.shell());
    Result<> loaded;
    emulator_.apply([&] { loaded = recorder_.quickLoad(currentSlot()); });
    emit notice(loaded ? withRanking(tr("Loaded slot %1.").arg(currentSlot()), emulator_)
                       : loaded.problem().toString());
}

void SaveSlots::nextSlot() {
    chooseSlot(currentSlot() % SaveSlot::kCount + 1);
    if (!QFile::exists(currentPath()))
        return emit notice(tr("Slot %1 is empty.").arg(currentSlot()));
    const auto slot = replay::readSaveSlot(currentPath(), emulator_.pack().view());
    emit notice(slot ? tr("Slot %1: %2 points, %3")
                           .arg(currentSlot())
                           .arg(slot->game.score)
                           .arg(QLocale().toString(slot->time, QLocale::ShortFormat))
                     : slot.problem().toString());
}

void SaveSlots::browse() {
    emulator_.suspend();
    const Activity activity = emulator_.app()->activity();
    const bool canSave = emulator_.app() == &emulator_.shell() &&
                         (activity == Activity::PauseMenu || activity == Activity::Paused ||
                          activity == Activity::Ready || activity == Activity::PlayingScript);
    auto* dialog = new SaveSlotDialog(recorder_.archive(), emulator_, preferences_.options().lcd,
                                      currentSlot(), canSave, page_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SaveSlotDialog::loadRequested, this, [this](int slot) {
        chooseSlot(slot);
        load();
    });
    connect(dialog, &SaveSlotDialog::saveRequested, this, [this](int slot) {
        chooseSlot(slot);
        fetchPausedGame(emulator_);
        save();
    });
    dialog->open();
}

} // namespace brick::app
