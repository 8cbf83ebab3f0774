#pragma once

#include "editor/tune/note_editing.h"

#include <QAbstractScrollArea>

namespace brick::editor {

/// The chosen tune's notes, with time across and pitch upwards.
class PianoRoll : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PianoRoll(Document& document);

    /// Shows the document's tune, and brings it into view if it is another.
    void refresh();

    /// Notes start and end on multiples of this many ticks.
    void setSnap(int ticks);
    void zoomBy(double factor, int pivotX = kKeysWidth);
    void zoomToFit();

    /// Where playing starts, which a click on the ruler sets.
    int startTick() const { return startTick_; }
    void setPlayHead(std::optional<int> tick);

    /// In the viewport.
    QRect rectOf(PlacedNote note) const;

    /// Whether a drag from an empty place selects, where it would add a note.
    void setSelecting(bool selects);
    NoteEditing& notes() { return notes_; }

    // These work on the selected notes.
    void addNote();
    void deleteNotes();
    void nudge(int snaps, int semitones);
    void lengthen(int snaps);
    /// After them, or else at the red mark.
    void insert(const QList<PlacedNote>& notes, const QString& text);
    /// Takes in, or gives up, the note that is `by` places on.
    void extendSelection(int by);

signals:
    /// A note was touched and should be heard.
    void sounded(brick::Tone tone);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int kKeysWidth = 44;
    static constexpr int kRulerHeight = 20;
    static constexpr int kRowHeight = 14;

    enum class Grip { Body, Start, End };

    struct Drag {
        NoteEditing::Lifted lifted;
        Grip grip;
        /// Where it began.
        int tick;
        Pitch pitch;
        QString text;
        /// The note under the press, until the drag moves. A mere click selects it alone.
        std::optional<int> clicked;
    };
    /// A rubber band. Its corners are a tick and a height below the top row, so that it scrolls with the
    /// notes.
    struct Band {
        QPoint from;
        QPoint to;
        /// What was selected before, and stays so.
        QList<int> kept;
    };

    int xOf(int tick) const;
    int tickAt(int x) const;
    int yOf(int pitch) const;
    Pitch pitchAt(int y) const;
    std::optional<int> noteAt(QPoint position) const;
    Grip gripAt(int note, QPoint position) const;
    void updateRanges();
    void reveal(PlacedNote note);

    const Roll& roll() const { return notes_.roll(); }
    QPoint bandPointAt(QPoint position) const;
    QRect rectOf(const Band& band) const;
    /// With `extends`, all notes from the anchor to this one are selected.
    void goTo(int note, bool extends);
    void showSelection();
    void endDrag();
    void pressNote(int note, QPoint position, Qt::KeyboardModifiers modifiers);
    void stretchBand(QPoint position);
    void sound(Pitch pitch);
    void dragTo(QPoint position);

    void paintRows(QPainter& painter) const;
    void paintNotes(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintKeys(QPainter& painter) const;

    Document& document_;
    NoteEditing notes_;
    /// The ends of a range of notes: where it began, and where the keys go on from.
    int anchor_ = 0;
    int cursor_ = 0;
    std::optional<Drag> drag_;
    std::optional<Band> band_;
    bool selects_ = false;
    int snap_ = Note::kTicksPerBeat / 4;
    /// The length of a new note: that of the last one touched.
    int usualTicks_ = Note::kTicksPerBeat / 2;
    double pixelsPerTick_ = 0.2;
    /// Until the designer zooms or edits, the tune is fitted to each new size.
    bool isFitted_ = true;
    int startTick_ = 0;
    std::optional<int> playHead_;
};

} // namespace brick::editor
