#pragma once

#include "editor/document/document.h"
#include "editor/grid/lettering.h"

#include <functional>
#include <variant>

namespace brick::editor {

/// A sheet under the grid tools: the pen, the selection and the current gesture. It knows no widget.
class Drawing : public QObject {
    Q_OBJECT

public:
    /// Mazes have walls, tiles and a start; sprites have greys and transparency; maps have numbered tiles.
    enum class Subject { Maze, Sprite, Map };
    enum class Button { Draw, Erase };

    using Sheets = QList<Sheet>;

    /// Writes a sheet into the document. Any others are in sheets() by then.
    using Store = std::function<Result<>(const Sheet&, const QString& text, Step)>;

    Drawing(Document& document, Subject subject, Store store);

    Subject subject() const { return subject_; }
    /// What erasing leaves.
    Pixel blank() const { return blank_; }
    void setBlank(Pixel blank) { blank_ = blank; }

    const Sheet& sheet() const { return sheets_.first(); }
    void setSheet(const Sheet& sheet) { setSheets({sheet}); }
    /// All of one size. The first is shown, and whatever is done to it is done to each of them.
    const Sheets& sheets() const { return sheets_; }
    void setSheets(const Sheets& sheets);

    const Pen& pen() const { return pen_; }
    void setPen(const Pen& pen);

    const std::optional<Rect>& selection() const { return selection_; }
    void select(std::optional<Rect> area);

    /// A gesture, from a mouse or from keys. It is one step in the history. With `isShifted` the pencil
    /// carries on from where it last stopped, and shapes are regular.
    void press(Point cell, Button button, bool isShifted = false);
    void drag(Point cell, bool isShifted = false);
    void release();
    /// Takes back the current gesture.
    void cancel();
    bool isBusy() const { return gesture_.index() != 0; }
    void pickInk(Point cell);

    /// The text that is being typed, which is a gesture too. A press of the text tool begins it, in the
    /// middle of the selection if there is one.
    std::optional<Lettering> lettering() const;
    void setLettering(const Lettering& lettering);
    /// The button or key has come up. That ends any gesture but typing.
    void endDrag();

    // These work on the selection, or on the whole sheet if there is none.
    QString copy() const;
    void erase(const QString& text);
    void transform(Transform transform, const QString& text);
    void shift(Point offset);
    void invert();

    /// False if `text` is not rows of cells. The piece stays selected, ready to be moved.
    bool paste(const QString& text, Point near);
    void turnMarker();

signals:
    /// The sheet or the selection.
    void changed();
    void penChanged();
    /// On a map, by the tool that places a maze's start.
    void objectPlaced(brick::Point cell, brick::editor::Drawing::Button button);

private:
    /// Cells that were lifted or pasted. What they cover comes back until the selection is dropped.
    struct Floating {
        Sheets under;
        Sheets pieces;
        Point at;
    };
    struct Selecting {
        Point anchor;
        bool hasMoved = false;
    };
    struct Moving {
        Floating floating;
        Point grip;
    };
    struct Typing {
        Lettering lettering;
        /// While the text is dragged.
        std::optional<Point> grip;
    };

    Rect area() const { return selection_ ? selection_->intersected(sheet().bounds()) : sheet().bounds(); }
    Floating liftSelection() const;
    void placeFloating(const Floating& floating, const QString& text, Step step);
    void changeSelection(const QString& text, const std::function<Sheet(const Sheet&)>& change);
    void pressText(Point cell);
    bool commit(Sheets sheets, const QString& text, Step step);
    QString gestureText() const;

    Document& document_;
    Subject subject_;
    Pixel blank_ = subject_ == Subject::Sprite ? Pixel::Clear : Pixel::Paper;
    Store store_;
    Sheets sheets_{Sheet()};
    Pen pen_;
    std::optional<Rect> selection_;
    std::optional<Floating> floating_;
    std::variant<std::monostate, QList<Stroke>, Selecting, Moving, Typing> gesture_;
    Sheets beforeGesture_;
    Tool gestureTool_ = Tool::Pencil;
    std::optional<Point> lastCell_;
};

} // namespace brick::editor
