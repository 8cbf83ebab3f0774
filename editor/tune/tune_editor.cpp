#include "editor/tune/tune_editor.h"

#include "editor/tune/piano_roll.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"
#include "support/literals.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QGroupBox>
#include <QKeyEvent>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>

namespace brick::editor {
namespace {

constexpr int kSixteenth = Note::kTicksPerBeat / 4;

} // namespace

TuneEditor::TuneEditor(Document& document)
    : AssetEditor(document, AssetKind::Tune), roll_(new PianoRoll(document)), tempo_(new QSpinBox),
      finalRest_(new QSpinBox) {
    setMenus({makeNoteActions(), makeTuneActions()});
    QToolBar* bar = makeToolBar(tr("Tune tools"));
    for (QAction* action : menus().tools)
        if (action->isSeparator() || !action->icon().isNull())
            bar->addAction(action);
    addSettings(*bar);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar);
    layout->addWidget(roll_, 1);
    layout->addWidget(makeEventBox());
    setFocusProxy(roll_);

    connect(roll_, &PianoRoll::sounded, this, &AssetEditor::sounded);
    connect(&audition_, &Audition::sounded, this, &AssetEditor::sounded);
    connect(&audition_, &Audition::moved, roll_, &PianoRoll::setPlayHead);
    connect(&audition_, &Audition::stopped, roll_, [this] { roll_->setPlayHead(std::nullopt); });
    connect(&document, &Document::selectionChanged, &audition_, &Audition::stop);
}

QList<QAction*> TuneEditor::makeNoteActions() {
    const auto nudge = [this](const char* name, const QString& text, QKeyCombination keys, int snaps,
                              int lengthSnaps) {
        return makeAction(this, {name, text, keys, {}, false},
                          [=, this] { roll_->nudge(snaps, 0, lengthSnaps); });
    };
    return {makeAction(this,
                       {"add", tr("&Add note"), Qt::Key_Insert, tr("Add a note after the selected one.")},
                       [this] { roll_->addNote(); }),
            makeAction(this, {"delete", tr("&Delete note"), Qt::Key_Delete}, [this] { roll_->deleteNote(); }),
            nudge("earlier", tr("Move note &earlier"), Qt::CTRL | Qt::Key_Left, -1, 0),
            nudge("later", tr("Move note &later"), Qt::CTRL | Qt::Key_Right, 1, 0),
            nudge("shorter", tr("&Shorten note"), Qt::SHIFT | Qt::Key_Left, 0, -1),
            nudge("longer", tr("Le&ngthen note"), Qt::SHIFT | Qt::Key_Right, 0, 1)};
}

QList<QAction*> TuneEditor::makeTuneActions() {
    QAction* play = makeToggle(
        this,
        {"play", tr("&Play tune"), Qt::Key_Space, tr("Play from the red mark. Click the ruler to move it.")},
        [this](bool isOn) { isOn ? audition_.start(roll_->startTick()) : audition_.stop(); });
    connect(&audition_, &Audition::stopped, play, [play] { play->setChecked(false); });
    const auto transposer = [this](const ActionSpec& spec, int semitones) {
        return makeAction(this, spec, [this, semitones] { transpose(semitones); });
    };
    const QString hint = tr("Shift the whole tune by a semitone.");
    constexpr double kZoomStep = 1.5;
    return {
        play,
        makeToggle(this, {"loop", tr("&Loop"), Qt::Key_L}, [this](bool isOn) { audition_.setLooping(isOn); }),
        makeSeparator(this),
        transposer({"up", tr("Transpose &up"), Qt::CTRL | Qt::Key_Up, hint}, 1),
        transposer({"down", tr("Transpose &down"), Qt::CTRL | Qt::Key_Down, hint}, -1),
        transposer({"octave-up", tr("Octave up"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up, {}, false}, 12),
        transposer({"octave-down", tr("Octave down"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down, {}, false}, -12),
        makeSeparator(this),
        makeAction(this, {"zoom-in", tr("Zoom &in"), Qt::Key_Plus}, [this] { roll_->zoomBy(kZoomStep); }),
        makeAction(this, {"zoom-out", tr("Zoom &out"), Qt::Key_Minus},
                   [this] { roll_->zoomBy(1 / kZoomStep); }),
        makeAction(this, {"zoom-fit", tr("Zoom to &fit"), Qt::Key_Z}, [this] { roll_->zoomToFit(); })};
}

void TuneEditor::addSettings(QToolBar& bar) {
    const auto add = [&](const QString& text, QWidget* control, const QString& hint) {
        auto* label = new QLabel(text);
        label->setContentsMargins(10, 0, 5, 0);
        control->setAccessibleName(text);
        control->setStatusTip(hint);
        bar.addWidget(label);
        bar.addWidget(control);
    };
    tempo_->setRange(limits::kSlowestTempo, limits::kFastestTempo);
    connect(tempo_, &QSpinBox::valueChanged, this, [this](int tempo) {
        Melody melody = document().chosen<Melody>().content;
        melody.tempo = tempo;
        change(melody, tr("Change tempo"), Step::Gesture);
    });
    add(tr("Tempo"), tempo_, tr("Beats a minute."));

    auto* snap = new QComboBox;
    for (const int division : {4, 8, 12, 16, 24, 32, 64})
        snap->addItem(u"1/%1"_s.arg(division), 4 * Note::kTicksPerBeat / division);
    snap->addItem(tr("Off"), 1);
    snap->setCurrentIndex(snap->findData(kSixteenth));
    connect(snap, &QComboBox::activated, this, [this, snap] { roll_->setSnap(snap->currentData().toInt()); });
    add(tr("Snap"), snap, tr("The steps in which notes are placed, moved and resized."));

    finalRest_->setRange(0, 999);
    finalRest_->setSuffix(u"/16"_s);
    connect(finalRest_, &QSpinBox::valueChanged, this, [this](int sixteenths) {
        Melody melody = document().chosen<Melody>().content;
        melody.notes = Roll{Roll::of(melody.notes).notes, sixteenths * kSixteenth}.toNotes();
        change(melody, tr("Change final rest"), Step::Gesture);
    });
    add(tr("Final rest"), finalRest_, tr("The silence before music starts again."));

    for (QSpinBox* spin : {tempo_, finalRest_}) {
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::editingFinished, &document(), &Document::endGesture);
    }
}

QWidget* TuneEditor::makeEventBox() {
    constexpr int kColumns = 5;
    auto* box = new QGroupBox(tr("Plays for"));
    auto* grid = new QGridLayout(box);
    for (int event = 0; event < kTuneEventCount; ++event) {
        events_[event] = new QCheckBox(labelOf(TuneEvent(event)));
        events_[event]->setObjectName(QLatin1String(kTuneEventKeys[event]));
        connect(events_[event], &QCheckBox::clicked, this,
                [this, event](bool isOn) { assign(TuneEvent(event), isOn); });
        events_[event]->setFocusPolicy(Qt::TabFocus);
        events_[event]->installEventFilter(this);
        grid->addWidget(events_[event], event / kColumns, event % kColumns);
    }
    return box;
}

void TuneEditor::refresh() {
    const Melody melody = document().chosen<Melody>().content;
    audition_.setMelody(melody);
    roll_->refresh();
    showValue(*tempo_, melody.tempo);
    showValue(*finalRest_, Roll::of(melody.notes).finalRest / kSixteenth);
    const auto& tunes = document().pack().tunes;
    for (int event = 0; event < kTuneEventCount; ++event) {
        const auto owner = std::ranges::find_if(
            tunes, [&](const auto& tune) { return tune.content.events.contains(TuneEvent(event)); });
        events_[event]->setChecked(melody.events.contains(TuneEvent(event)));
        events_[event]->setStatusTip(owner == tunes.end() ? tr("No tune plays for this.")
                                                          : tr("\"%1\" plays for this.").arg(owner->name));
    }
}

void TuneEditor::hideEvent(QHideEvent* /*event*/) {
    audition_.stop();
}

/// On a tick box, Space ticks rather than plays.
bool TuneEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space)
        event->accept();
    return false;
}

void TuneEditor::change(const Melody& melody, const QString& text, Step step) {
    if (!document().edit(melody, text, step))
        refresh();
}

void TuneEditor::transpose(int semitones) {
    if (const auto melody = transposed(document().chosen<Melody>().content, semitones))
        change(*melody, tr("Transpose"));
    else
        showHint(this, tr("That would take a note beyond the buzzer's range, C3 to B8."));
}

/// An event has one tune, so it is taken from any other.
void TuneEditor::assign(TuneEvent event, bool isAssigned) {
    Pack next = document().pack();
    const int chosen = document().chosenIndex(AssetKind::Tune);
    for (int index = 0; index < next.tunes.size(); ++index)
        if (isAssigned || index == chosen)
            next.tunes[index].content.events.set(event, isAssigned && index == chosen);
    if (!document().apply(next, tr("Assign tune"), {AssetKind::Tune, chosen}))
        refresh();
}

} // namespace brick::editor
