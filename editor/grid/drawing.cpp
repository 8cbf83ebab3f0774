#include "editor/grid/drawing.h"

namespace brick::editor {

Drawing::Drawing(Document& document, Subject subject, Store store)
    : document_(document), subject_(subject), store_(std::move(store)) {
    connect(&document, &Document::interrupted, this, [this] {
        gesture_ = {};
        floating_.reset();
    });
    connect(&document, &Document::selectionChanged, this, [this] { select(std::nullopt); });
}

void Drawing::setSheet(const Sheet& sheet) {
    if (sheet == sheet_)
        return;
    // An undo or another asset: what was selected is no longer there.
    selection_.reset();
    sheet_ = sheet;
    gesture_ = {};
    floating_.reset();
    emit changed();
}

void Drawing::setPen(const Pen& pen) {
    pen_ = pen;
    emit penChanged();
}

void Drawing::select(std::optional<Rect> area) {
    floating_.reset();
    selection_ = area ? std::optional(area->intersected(sheet_.bounds())) : std::nullopt;
    if (selection_ && selection_->isEmpty())
        selection_.reset();
    emit changed();
}

void Drawing::press(Point cell, Button button, bool isShifted) {
    release();
    if (subject_ == Subject::Map && pen_.tool == Tool::Start)
        return emit objectPlaced(cell, button);
    beforeGesture_ = sheet_;
    Pen pen = pen_;
    const bool erases = button == Button::Erase || pen.tool == Tool::Eraser;
    if (erases) {
        pen.ink = blank();
        if (pen.tool == Tool::Pencil || pen.tool == Tool::Start || pen.tool == Tool::Picker)
            pen.tool = Tool::Eraser;
    }
    gestureTool_ = pen.tool;

    const bool selects = pen.tool == Tool::Select || pen.tool == Tool::Move;
    if (selects && erases) {
        select(std::nullopt);
    } else if (pen.tool == Tool::Move || (selects && selection_ && selection_->contains(cell))) {
        gestureTool_ = Tool::Move;
        const Floating floating = liftSelection();
        gesture_ = Moving{floating, cell - floating.at};
    } else if (selects) {
        gesture_ = Selecting{cell, !selection_};
        select(selection_ ? std::nullopt : std::optional(Rect::spanning(cell, cell)));
    } else if (pen.tool == Tool::Picker) {
        pickInk(cell);
    } else {
        const bool carriesOn = isShifted && (pen.tool == Tool::Pencil || pen.tool == Tool::Eraser);
        floating_.reset();
        gesture_ = Stroke(sheet_, pen, area(), carriesOn ? lastCell_.value_or(cell) : cell);
        drag(cell);
    }
}

void Drawing::drag(Point cell, bool isShifted) {
    if (auto* stroke = std::get_if<Stroke>(&gesture_)) {
        lastCell_ = cell;
        commit(stroke->dragTo(cell, isShifted), gestureText(), Step::Gesture);
    } else if (auto* selecting = std::get_if<Selecting>(&gesture_)) {
        selecting->hasMoved = selecting->hasMoved || cell != selecting->anchor;
        if (selecting->hasMoved)
            select(Rect::spanning(selecting->anchor, cell));
    } else if (const auto* moving = std::get_if<Moving>(&gesture_)) {
        placeFloating({moving->floating.under, moving->floating.piece, cell - moving->grip}, gestureText(),
                      Step::Gesture);
    }
}

void Drawing::release() {
    gesture_ = {};
    document_.endGesture();
    if (area().isEmpty())
        select(std::nullopt);
}

void Drawing::cancel() {
    if (const auto* moving = std::get_if<Moving>(&gesture_))
        placeFloating(Floating(moving->floating), gestureText(), Step::Gesture);
    else if (std::holds_alternative<Selecting>(gesture_))
        select(std::nullopt);
    else if (isBusy())
        commit(beforeGesture_, gestureText(), Step::Gesture);
    release();
}

void Drawing::pickInk(Point cell) {
    if (sheet_.bounds().contains(cell) &&
        (subject_ == Subject::Sprite || sheet_.picture.at(cell) != blank())) {
        pen_.ink = sheet_.picture.at(cell);
        emit penChanged();
    }
}

QString Drawing::copy() const {
    const Sheet piece = liftSelection().piece;
    return subject_ == Subject::Map ? toRows(piece.toTiles()).join(u'\n') + u'\n' : piece.toText();
}

void Drawing::erase(const QString& text) {
    release();
    const Sheet under = liftSelection().under;
    floating_.reset();
    commit(under, text, Step::Single);
}

void Drawing::transform(Transform transform, const QString& text) {
    // A quarter turn of a whole sheet that is not square would lose its ends.
    if (!selection_ && area().width != area().height)
        transform.quarterTurns *= 2;
    changeSelection(text, [&](const Sheet& piece) { return piece.transformed(transform); });
}

void Drawing::shift(Point offset) {
    changeSelection(tr("Shift"), [&](const Sheet& piece) { return piece.shifted(offset); });
}

void Drawing::invert() {
    changeSelection(tr("Invert"), [&](const Sheet& piece) { return piece.inverted(blank()); });
}

bool Drawing::paste(const QString& text, Point near) {
    const auto piece = subject_ == Subject::Map ? Sheet::fromTileText(text)
                                                : Sheet::fromText(text, blank(), subject_ == Subject::Maze);
    if (!piece)
        return false;
    release();
    const Rect room = sheet_.bounds();
    const Point wanted = selection_ ? Point{selection_->x, selection_->y} : near;
    const Point at{std::max(0, std::min(wanted.x, room.width - piece->picture.width())),
                   std::max(0, std::min(wanted.y, room.height - piece->picture.height()))};
    placeFloating({sheet_, *piece, at}, tr("Paste"), Step::Single);
    return true;
}

void Drawing::turnMarker() {
    release();
    floating_.reset();
    Sheet sheet = sheet_;
    if (sheet.marker)
        sheet.marker->heading = clockwise(sheet.marker->heading);
    commit(sheet, tr("Turn start"), Step::Single);
}

Drawing::Floating Drawing::liftSelection() const {
    if (floating_)
        return *floating_;
    const Rect from = area().isEmpty() ? sheet_.bounds() : area();
    return {sheet_.filled(from, blank()), sheet_.copied(from), {from.x, from.y}};
}

void Drawing::placeFloating(const Floating& floating, const QString& text, Step step) {
    if (!commit(floating.under.pasted(floating.piece, floating.at), text, step))
        return;
    floating_ = floating;
    selection_ = sheet_.bounds().intersected(
        {floating.at.x, floating.at.y, floating.piece.picture.width(), floating.piece.picture.height()});
    emit changed();
}

void Drawing::changeSelection(const QString& text, const std::function<Sheet(const Sheet&)>& change) {
    release();
    if (!selection_) {
        commit(change(sheet_), text, Step::Single);
        return;
    }
    Floating floating = liftSelection();
    const Rect before = floating.piece.bounds();
    floating.piece = change(floating.piece);
    const Rect after = floating.piece.bounds();
    floating.at = floating.at + Point{(before.width - after.width) / 2, (before.height - after.height) / 2};
    placeFloating(floating, text, Step::Single);
}

bool Drawing::commit(Sheet sheet, const QString& text, Step step) {
    if (subject_ == Subject::Maze) {
        // A maze has no greys, and only floor under its start.
        forEachPoint(sheet.bounds(), [&](Point cell) {
            const Pixel pixel = sheet.picture.at(cell);
            if (sheet.marker && sheet.marker->at == cell)
                sheet.picture.set(cell, Pixel::Paper);
            else if (tileOf(pixel) == Tile::Floor)
                sheet.picture.set(cell, pixel != Pixel::Clear && shadeOf(pixel) >= kInk / 2 ? Pixel::Ink
                                                                                            : Pixel::Paper);
        });
    }
    // Set first, so that setSheet() sees no change when the document signals this edit back.
    const Sheet old = std::exchange(sheet_, sheet);
    const bool isStored = bool(store_(sheet, text, step));
    if (!isStored)
        sheet_ = old;
    emit changed();
    return isStored;
}

QString Drawing::gestureText() const {
    switch (gestureTool_) {
    case Tool::Eraser:
        return tr("Erase");
    case Tool::Fill:
        return tr("Fill");
    case Tool::Move:
        return tr("Move");
    case Tool::Start:
        return tr("Place start");
    default:
        return tr("Draw");
    }
}

} // namespace brick::editor
