#include "editor/tune/tune_editor.h"

#include "editor/tune/piano_roll.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/tool_row.h"
#include "support/literals.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QSpinBox>

namespace brick::editor {
namespace {

constexpr int kSixteenth = Note::kTicksPerBeat / 4;

} // namespace

TuneEditor::TuneEditor(Document& document)
    : AssetEditor(document, AssetKind::Tune), roll_(new PianoRoll(document)), tempo_(new QSpinBox),
      finalRest_(new QSpinBox) {
    setMenus({makeClipboardActions() + QList{makeSeparator(this)} + makeNoteActions(), makeTuneActions()});
    auto* bar = new ToolRow(tr("Tune tools"));
    for (QAction* action : menus().tools)
        if (action->isSeparator() || !action->icon().isNull())
            bar->addAction(action);
    addSettings(*bar);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(bar);
    layout->addWidget(roll_, 1);
    eventPanel_ = new Fold(u"tune-events"_s, tr("Plays for"), Fold::State::Open, makeEventBox());
    addPanel(eventPanel_);
    setFocusProxy(roll_);

    connect(roll_, &PianoRoll::sounded, this, &AssetEditor::sounded);
    connect(&audition_, &Audition::sounded, this, &AssetEditor::sounded);
    connect(&audition_, &Audition::moved, roll_, &PianoRoll::setPlayHead);
    connect(&audition_, &Audition::stopped, roll_, [this] { roll_->setPlayHead(std::nullopt); });
    connect(&document, &Document::selectionChanged, &audition_, &Audition::stop);
}

QList<QAction*> TuneEditor::makeClipboardActions() {
    NoteEditing& notes = roll_->notes();
    const auto copy = [&notes] { QGuiApplication::clipboard()->setText(textOf(notes.lifted().notes)); };
    const QList needSelection{
        makeAction(this, {"cut", tr("Cu&t"), QKeySequence::Cut, {}, false},
                   [&notes, copy] {
                       copy();
                       notes.removeSelected(tr("Cut"));
                   }),
        makeAction(this,
                   {"copy", tr("&Copy"), QKeySequence::Copy,
                    tr("The clipboard takes the notes as plain text."), false},
                   copy),
        makeAction(
            this,
            {"repeat", tr("&Repeat"), Qt::Key_D, tr("Add a copy of the selected notes after them."), false},
            [this, &notes] { roll_->insert(notes.lifted().notes, tr("Repeat")); })};
    const auto enable = [&notes, needSelection] {
        for (QAction* action : needSelection)
            action->setEnabled(!notes.selection().isEmpty());
    };
    connect(&notes, &NoteEditing::changed, this, enable);
    enable();
    const auto paste = [this] {
        const QMimeData* clip = QGuiApplication::clipboard()->mimeData();
        if (clip == nullptr)
            return;
        if (const QList<PlacedNote> pasted = notesFromText(clip->text()); !pasted.isEmpty())
            roll_->insert(pasted, tr("Paste"));
        else
            emit foreignData(clip);
    };
    return {
        needSelection[0],
        needSelection[1],
        makeAction(this,
                   {"paste", tr("&Paste"), QKeySequence::Paste,
                    tr("Put notes in after the selection, or else at the red mark."), false},
                   paste),
        needSelection[2],
        makeAction(this, {"select-all", tr("Select a&ll"), QKeySequence::SelectAll, {}, false},
                   [&notes] { notes.selectRange(0, int(notes.roll().notes.size()) - 1); }),
        makeAction(
            this,
            {"select-earlier", tr("Extend selection left"), Qt::CTRL | Qt::SHIFT | Qt::Key_Left, {}, false},
            [this] { roll_->extendSelection(-1); }),
        makeAction(
            this,
            {"select-later", tr("Extend selection right"), Qt::CTRL | Qt::SHIFT | Qt::Key_Right, {}, false},
            [this] { roll_->extendSelection(1); })};
}

QList<QAction*> TuneEditor::makeNoteActions() {
    return {
        makeAction(this, {"add", tr("&Add note"), Qt::Key_Insert, tr("Add a note after the selected ones.")},
                   [this] { roll_->addNote(); }),
        makeAction(this, {"delete", tr("&Delete notes"), Qt::Key_Delete}, [this] { roll_->deleteNotes(); }),
        makeAction(this, {"earlier", tr("Move notes &earlier"), Qt::CTRL | Qt::Key_Left, {}, false},
                   [this] { roll_->nudge(-1, 0); }),
        makeAction(this, {"later", tr("M&ove notes later"), Qt::CTRL | Qt::Key_Right, {}, false},
                   [this] { roll_->nudge(1, 0); }),
        makeAction(this, {"shorter", tr("&Shorten notes"), Qt::SHIFT | Qt::Key_Left, {}, false},
                   [this] { roll_->lengthen(-1); }),
        makeAction(this, {"longer", tr("Le&ngthen notes"), Qt::SHIFT | Qt::Key_Right, {}, false},
                   [this] { roll_->lengthen(1); })};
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
    auto* tools = new QActionGroup(this);
    tools
        ->addAction(makeToggle(
            this, {"pencil", tr("Pe&ncil"), Qt::Key_B, tr("A click in an empty place adds a note.")},
            [this](bool isOn) { roll_->setSelecting(!isOn); }))
        ->setChecked(true);
    tools->addAction(makeToggle(this,
                                {"select", tr("&Select"), Qt::Key_M, tr("Drag round notes to select them.")},
                                [this](bool isOn) { roll_->setSelecting(isOn); }));
    return tools->actions() +
           QList{
               makeSeparator(this),
               play,
               makeToggle(this, {"loop", tr("&Loop"), Qt::Key_L},
                          [this](bool isOn) { audition_.setLooping(isOn); }),
               makeSeparator(this),
               transposer({"up", tr("Transpose &up"), Qt::CTRL | Qt::Key_Up, hint}, 1),
               transposer({"down", tr("Transpose &down"), Qt::CTRL | Qt::Key_Down, hint}, -1),
               transposer({"octave-up", tr("Octave up"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up, {}, false}, 12),
               transposer({"octave-down", tr("Octave down"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down, {}, false},
                          -12),
               makeSeparator(this),
               makeAction(this, {"zoom-in", tr("Zoom &in"), Qt::Key_Plus},
                          [this] { roll_->zoomBy(kZoomStep); }),
               makeAction(this, {"zoom-out", tr("Zoom &out"), Qt::Key_Minus},
                          [this] { roll_->zoomBy(1 / kZoomStep); }),
               makeAction(this, {"zoom-fit", tr("Zoom to &fit"), Qt::Key_Z}, [this] { roll_->zoomToFit(); })};
}

void TuneEditor::addSettings(ToolRow& bar) {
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
        editOrRevert(melody, tr("Change tempo"), Step::Gesture);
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
        editOrRevert(melody, tr("Change final rest"), Step::Gesture);
    });
    add(tr("Final rest"), finalRest_, tr("The silence before music starts again."));

    for (QSpinBox* spin : {tempo_, finalRest_}) {
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::editingFinished, &document(), &Document::endGesture);
    }
}

QWidget* TuneEditor::makeEventBox() {
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (int event = 0; event < kTuneEventCount; ++event) {
        events_[event] = new QCheckBox(labelOf(TuneEvent(event)));
        events_[event]->setObjectName(QLatin1String(kTuneEventKeys[event]));
        connect(events_[event], &QCheckBox::clicked, this,
                [this, event](bool isOn) { assign(TuneEvent(event), isOn); });
        events_[event]->setFocusPolicy(Qt::TabFocus);
        events_[event]->installEventFilter(this);
        column->addWidget(events_[event]);
    }
    return box;
}

void TuneEditor::refresh() {
    const Melody melody = document().chosen<Melody>().content;
    audition_.setMelody(melody);
    roll_->refresh();
    showValue(*tempo_, melody.tempo);
    showValue(*finalRest_, Roll::of(melody.notes).finalRest / kSixteenth);
    QStringList ticked;
    const auto& tunes = document().pack().tunes;
    for (int event = 0; event < kTuneEventCount; ++event) {
        const auto owner = std::ranges::find_if(
            tunes, [&](const auto& tune) { return tune.content.events.contains(TuneEvent(event)); });
        events_[event]->setChecked(melody.events.contains(TuneEvent(event)));
        events_[event]->setStatusTip(owner == tunes.end() ? tr("No tune plays for this.")
                                                          : tr("\"%1\" plays for this.").arg(owner->name));
        // A game's script plays its tunes itself. Only the phone's menus have events there.
        events_[event]->setVisible(!isGame(document().pack()) || events_[event]->isChecked() ||
                                   TuneEvent(event) == TuneEvent::Click ||
                                   TuneEvent(event) == TuneEvent::Confirm);
        if (events_[event]->isChecked())
            ticked += events_[event]->text();
    }
    eventPanel_->setSummary(ticked.join(u", "));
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

void TuneEditor::transpose(int semitones) {
    if (const auto melody = transposed(document().chosen<Melody>().content, semitones))
        editOrRevert(*melody, tr("Transpose"));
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
