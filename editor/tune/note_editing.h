#pragma once

#include "editor/document/document.h"
#include "editor/tune/roll.h"

namespace brick::editor {

/// The chosen tune's notes, those of them that are selected, and the edits to those. It knows no widget.
class NoteEditing : public QObject {
    Q_OBJECT

public:
    /// The selected notes, lifted off the others. What they pass over comes back whole until the selection
    /// changes.
    struct Lifted {
        Roll others;
        QList<PlacedNote> notes;

        /// As far as all of them can go together.
        Lifted moved(int ticks, int semitones) const;
        /// No note gets shorter than `shortest` ticks, unless it was so already.
        Lifted resized(int atStart, int atEnd, int shortest) const;
    };

    explicit NoteEditing(Document& document);

    /// Follows the document. True if the tune is another than before.
    bool refresh();
    const Roll& roll() const { return roll_; }

    /// Places in roll().notes, in rising order.
    const QList<int>& selection() const { return selection_; }
    void select(QList<int> notes);
    /// Every note between the two, in either order.
    void selectRange(int from, int to);

    Lifted lifted() const;
    /// Stores the notes where they now lie, and selects them.
    void place(const Lifted& lifted, const QString& text, Step step);
    /// Puts notes in from `start`, or from the end of a note that sounds then. Later notes make way.
    void insert(QList<PlacedNote> notes, int start, const QString& text);
    void removeSelected(const QString& text, Step step = Step::Single);

signals:
    /// The selection.
    void changed();
    void edited();

private:
    bool store(const Roll& roll, const QString& text, Step step);

    Document& document_;
    Roll roll_;
    int tuneIndex_ = -1;
    QList<int> selection_;
    std::optional<Lifted> lifted_;
};

} // namespace brick::editor
