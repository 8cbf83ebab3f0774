#include "editor/grid/drawing.h"

namespace brick::editor {
namespace {

Drawing::Sheets eachOf(Drawing::Sheets sheets, const std::function<Sheet(const Sheet&)>& change) {
    for (Sheet& sheet : sheets)
        sheet = change(sheet);
    return sheets;
}

/// A maze has no greys, and only floor under its start.
Sheet fitForMaze(Sheet sheet) {
    forEachPoint(sheet.bounds(), [&](Point cell) {
        const Pixel pixel = sheet.picture.at(cell);
        if (sheet.marker && sheet.marker->at == cell)
            sheet.picture.set(cell, Pixel::Paper);
        else if (tileOf(pixel) == Tile::Floor)
            sheet.picture.set(cell, pixel != Pixel::Clear && shadeOf(pixel) >= kInk / 2 ? Pixel::Ink
                                                                                        : Pixel::Paper);
    });
    return sheet;
}

} // namespace

Drawing::Drawing(Document& document, Subject subject, Store store)
    : document_(document), subject_(subject), store_(std::move(store)) {
    connect(&document, &Document::interrupted, this, [this] {
        gesture_ = {};
        floating_.reset();
        emit changed();
    });
    connect(&document, &Document::selectionChanged, this, [this] { select(std::nullopt); });
}

void Drawing::setSheets(const Sheets& sheets) {
    if (sheets == sheets_)
        return;
    // An undo or another asset: what was selected is no longer there.
    selection_.reset();
    sheets_ = sheets;
    gesture_ = {};
    floating_.reset();
    emit changed();
}

void Drawing::setPen(const Pen& pen) {
    pen_ = pen;
    if (const auto typed = lettering())
        setLettering(*typed);
    emit penChanged();
}

void Drawing::select(std::optional<Rect> area) {
    floating_.reset();
    selection_ = area ? std::optional(area->intersected(sheet().bounds())) : std::nullopt;
    if (selection_ && selection_->isEmpty())
        selection_.reset();
    emit changed();
}

void Drawing::press(Point cell, Button button, bool isShifted) {
    if (pen_.tool == Tool::Text)
        return button == Button::Draw ? pressText(cell) : release();
    release();
    if (subject_ == Subject::Map && pen_.tool == Tool::Start)
        return emit objectPlaced(cell, button);
    beforeGesture_ = sheets_;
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
        QList<Stroke> strokes;
        for (const Sheet& each : std::as_const(sheets_))
            strokes.emplace_back(each, pen, area(), carriesOn ? lastCell_.value_or(cell) : cell);
        gesture_ = strokes;
        drag(cell);
    }
}

void Drawing::pressText(Point cell) {
    auto* typing = std::get_if<Typing>(&gesture_);
    if (typing != nullptr && LetterLayout(typing->lettering, pen_).bounds().contains(cell)) {
        typing->grip = cell - typing->lettering.anchor;
        return;
    }
    release();
    const Rect room = area();
    const bool isCentred = selection_ && room.contains(cell);
    setLettering(
        {{}, isCentred ? Point{room.x + room.width / 2, room.y + room.height / 2} : cell, isCentred});
    select(std::nullopt);
}

std::optional<Lettering> Drawing::lettering() const {
    const auto* typing = std::get_if<Typing>(&gesture_);
    return typing != nullptr ? std::optional(typing->lettering) : std::nullopt;
}

void Drawing::setLettering(const Lettering& lettering) {
    if (!std::holds_alternative<Typing>(gesture_)) {
        beforeGesture_ = sheets_;
        gestureTool_ = Tool::Text;
        gesture_ = Typing();
    }
    std::get<Typing>(gesture_).lettering = lettering;
    const LetterLayout letters(lettering, pen_);
    commit(eachOf(beforeGesture_, [&](const Sheet& under) { return letters.drawnOn(under); }), gestureText(),
           Step::Gesture);
}

void Drawing::endDrag() {
    if (auto* typing = std::get_if<Typing>(&gesture_))
        typing->grip.reset();
    else
        release();
}

void Drawing::drag(Point cell, bool isShifted) {
    if (auto* strokes = std::get_if<QList<Stroke>>(&gesture_)) {
        lastCell_ = cell;
        Sheets drawn;
        for (Stroke& stroke : *strokes)
            drawn += stroke.dragTo(cell, isShifted);
        commit(drawn, gestureText(), Step::Gesture);
    } else if (const auto* typing = std::get_if<Typing>(&gesture_); typing != nullptr && typing->grip) {
        setLettering({typing->lettering.text, cell - *typing->grip, typing->lettering.isCentred});
    } else if (auto* selecting = std::get_if<Selecting>(&gesture_)) {
        selecting->hasMoved = selecting->hasMoved || cell != selecting->anchor;
        if (selecting->hasMoved)
            select(Rect::spanning(selecting->anchor, cell));
    } else if (const auto* moving = std::get_if<Moving>(&gesture_)) {
        placeFloating({moving->floating.under, moving->floating.pieces, cell - moving->grip}, gestureText(),
                      Step::Gesture);
    }
}

void Drawing::release() {
    if (std::holds_alternative<Typing>(std::exchange(gesture_, {})))
        emit changed();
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
    if (sheet().bounds().contains(cell) &&
        (subject_ == Subject::Sprite || sheet().picture.at(cell) != blank())) {
        Pen pen = pen_;
        pen.ink = sheet().picture.at(cell);
        setPen(pen);
    }
}

QString Drawing::copy() const {
    const Sheet piece = liftSelection().pieces.first();
    return subject_ == Subject::Map ? toRows(piece.toTiles()).join(u'\n') + u'\n' : piece.toText();
}

void Drawing::erase(const QString& text) {
    release();
    const Sheets under = liftSelection().under;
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
    const Rect room = sheet().bounds();
    const Point wanted = selection_ ? Point{selection_->x, selection_->y} : near;
    const Point at{std::max(0, std::min(wanted.x, room.width - piece->picture.width())),
                   std::max(0, std::min(wanted.y, room.height - piece->picture.height()))};
    placeFloating({sheets_, Sheets(sheets_.size(), *piece), at}, tr("Paste"), Step::Single);
    return true;
}

void Drawing::turnMarker() {
    release();
    floating_.reset();
    Sheet turned = sheet();
    if (turned.marker)
        turned.marker->heading = clockwise(turned.marker->heading);
    commit({turned}, tr("Turn start"), Step::Single);
}

Drawing::Floating Drawing::liftSelection() const {
    if (floating_)
        return *floating_;
    const Rect from = area().isEmpty() ? sheet().bounds() : area();
    return {eachOf(sheets_, [&](const Sheet& each) { return each.filled(from, blank()); }),
            eachOf(sheets_, [&](const Sheet& each) { return each.copied(from); }),
            {from.x, from.y}};
}

void Drawing::placeFloating(const Floating& floating, const QString& text, Step step) {
    Sheets placed;
    for (qsizetype index = 0; index < floating.under.size(); ++index)
        placed += floating.under[index].pasted(floating.pieces[index], floating.at);
    if (!commit(placed, text, step))
        return;
    floating_ = floating;
    const Rect piece = floating.pieces.first().bounds();
    selection_ = sheet().bounds().intersected({floating.at.x, floating.at.y, piece.width, piece.height});
    emit changed();
}

void Drawing::changeSelection(const QString& text, const std::function<Sheet(const Sheet&)>& change) {
    release();
    if (!selection_) {
        commit(eachOf(sheets_, change), text, Step::Single);
        return;
    }
    Floating floating = liftSelection();
    const Rect before = floating.pieces.first().bounds();
    floating.pieces = eachOf(floating.pieces, change);
    const Rect after = floating.pieces.first().bounds();
    floating.at = floating.at + Point{(before.width - after.width) / 2, (before.height - after.height) / 2};
    placeFloating(floating, text, Step::Single);
}

bool Drawing::commit(Sheets sheets, const QString& text, Step step) {
    if (subject_ == Subject::Maze)
        sheets = eachOf(sheets, fitForMaze);
    // Set first, so that setSheets() sees no change when the document signals this edit back.
    const Sheets old = std::exchange(sheets_, sheets);
    const bool isStored = bool(store_(sheets.first(), text, step));
    if (!isStored)
        sheets_ = old;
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
    case Tool::Text:
        return tr("Text");
    default:
        return tr("Draw");
    }
}

} // namespace brick::editor
