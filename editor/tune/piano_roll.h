#pragma once

#include "editor/document/document.h"
#include "editor/tune/roll.h"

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

    // These work on the selected note.
    void addNote();
    void deleteNote();
    void nudge(int snaps, int semitones, int lengthSnaps);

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

    /// A note is dragged over the others as they were, so those that it passes come back whole.
    struct Drag {
        Roll others;
        PlacedNote note;
        Grip grip;
        QPoint from;
        QString text;
    };

    int xOf(int tick) const;
    int tickAt(int x) const;
    int yOf(int pitch) const;
    Pitch pitchAt(int y) const;
    std::optional<int> noteAt(QPoint position) const;
    Grip gripAt(int note, QPoint position) const;
    void updateRanges();
    void reveal(PlacedNote note);

    void select(int index);
    void place(Roll others, PlacedNote note, const QString& text, Step step);
    Result<> store(const Roll& roll, const QString& text, Step step);
    Roll without(int note) const;
    void sound(Pitch pitch);
    void dragTo(QPoint position);

    void paintRows(QPainter& painter) const;
    void paintNotes(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintKeys(QPainter& painter) const;

    Document& document_;
    Roll roll_;
    int tuneIndex_ = -1;
    std::optional<int> selected_;
    std::optional<Drag> drag_;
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
