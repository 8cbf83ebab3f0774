// Where the notes lie and how they look. Editing is in piano_roll_input.cpp.

#include "editor/tune/piano_roll.h"

#include "editor/widgets/icons.h"
#include "pack/note_names.h"

#include <QPainter>
#include <QScrollBar>

namespace brick::editor {
namespace {

constexpr int kBeatsInMeasure = 4;
constexpr int kTicksInMeasure = kBeatsInMeasure * Note::kTicksPerBeat;
constexpr double kWidestView = 0.02;
constexpr double kClosestView = 4;
/// Even an 8 ms blip can be seen and grabbed.
constexpr int kNarrowestNote = 6;

bool isBlackKey(int pitch) {
    return pitchName(Pitch(pitch)).contains(u'#');
}

} // namespace

PianoRoll::PianoRoll(Document& document) : document_(document), notes_(document) {
    setAccessibleName(tr("Piano roll"));
    setAccessibleDescription(
        tr("Left and Right choose a note, Up and Down change its pitch, and Enter adds one."));
    setSelecting(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setSingleStep(2 * kRowHeight);
    verticalScrollBar()->setSingleStep(kRowHeight);
    connect(&document, &Document::interrupted, this, &PianoRoll::endDrag);
    connect(&notes_, &NoteEditing::edited, this, [this] { isFitted_ = false; });
    connect(&notes_, &NoteEditing::changed, this, [this] {
        const QList<int>& selection = notes_.selection();
        if (!selection.isEmpty() && !(selection.contains(anchor_) && selection.contains(cursor_))) {
            anchor_ = selection.first();
            cursor_ = selection.last();
        }
        viewport()->update();
    });
}

void PianoRoll::setSelecting(bool selects) {
    selects_ = selects;
    setStatusTip(
        selects
            ? tr("Drag round notes to select them, then drag them to move them. Ctrl adds to the selection.")
            : tr("Click to add a note, and drag it or its end. Shift and a drag selects. The right button "
                 "deletes."));
}

void PianoRoll::refresh() {
    const bool isAnother = notes_.refresh();
    updateRanges();
    if (isAnother) {
        startTick_ = 0;
        zoomToFit();
    }
    viewport()->update();
}

void PianoRoll::setSnap(int ticks) {
    snap_ = ticks;
    viewport()->update();
}

void PianoRoll::zoomBy(double factor, int pivotX) {
    const int pivot = tickAt(pivotX);
    pixelsPerTick_ = std::clamp(pixelsPerTick_ * factor, kWidestView, kClosestView);
    isFitted_ = false;
    updateRanges();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + xOf(pivot) - pivotX);
    viewport()->update();
}

void PianoRoll::zoomToFit() {
    const int shown =
        roll().notes.isEmpty() ? 2 * kTicksInMeasure : roll().end() + roll().finalRest + Note::kTicksPerBeat;
    zoomBy(double(viewport()->width() - kKeysWidth) / shown / pixelsPerTick_);
    isFitted_ = true;
    int middle = (kLowestPitch + kHighestPitch) / 2;
    if (!roll().notes.isEmpty()) {
        const auto [lowest, highest] = std::ranges::minmax(roll().notes, {}, &PlacedNote::pitch);
        middle = (lowest.pitch + highest.pitch) / 2;
    }
    horizontalScrollBar()->setValue(0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + yOf(middle) - viewport()->height() / 2);
}

void PianoRoll::setPlayHead(std::optional<int> tick) {
    playHead_ = tick;
    if (tick && !drag_ && !band_ && (xOf(*tick) > viewport()->width() || xOf(*tick) < kKeysWidth))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + xOf(*tick) - kKeysWidth);
    viewport()->update();
}

QRect PianoRoll::rectOf(PlacedNote note) const {
    return {xOf(note.start), yOf(note.pitch), std::max(xOf(note.end()) - xOf(note.start), kNarrowestNote),
            kRowHeight};
}

QPoint PianoRoll::bandPointAt(QPoint position) const {
    return {tickAt(position.x()), position.y() - yOf(kHighestPitch)};
}

QRect PianoRoll::rectOf(const Band& band) const {
    const auto inView = [this](QPoint corner) {
        return QPoint(xOf(corner.x()), corner.y() + yOf(kHighestPitch));
    };
    return QRect::span(inView(band.from), inView(band.to));
}

int PianoRoll::xOf(int tick) const {
    return kKeysWidth + qRound(tick * pixelsPerTick_) - horizontalScrollBar()->value();
}

int PianoRoll::tickAt(int x) const {
    return qRound((x - kKeysWidth + horizontalScrollBar()->value()) / pixelsPerTick_);
}

int PianoRoll::yOf(int pitch) const {
    return kRulerHeight + (kHighestPitch - pitch) * kRowHeight - verticalScrollBar()->value();
}

Pitch PianoRoll::pitchAt(int y) const {
    return Pitch(
        std::clamp<int>(kHighestPitch - (y - yOf(kHighestPitch)) / kRowHeight, kLowestPitch, kHighestPitch));
}

void PianoRoll::updateRanges() {
    const QSize room = viewport()->size() - QSize(kKeysWidth, kRulerHeight);
    // There is always room to write on past the end, and a shorter tune does not pull the view back.
    const int right = qRound((roll().end() + roll().finalRest) * pixelsPerTick_) - room.width() / 4;
    horizontalScrollBar()->setRange(0, std::max(right, horizontalScrollBar()->value()));
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setRange(0, (kHighestPitch - kLowestPitch + 1) * kRowHeight - room.height());
    verticalScrollBar()->setPageStep(room.height());
}

void PianoRoll::reveal(PlacedNote note) {
    const QRect box = rectOf(note);
    const QRect room = viewport()->rect().adjusted(kKeysWidth, kRulerHeight, 0, 0);
    const auto scroll = [](QScrollBar* scrollBar, int before, int beyond) {
        scrollBar->setValue(scrollBar->value() + (before < 0 ? before : std::clamp(beyond, 0, before)));
    };
    scroll(horizontalScrollBar(), box.left() - room.left(), box.right() - room.right());
    scroll(verticalScrollBar(), box.top() - room.top(), box.bottom() - room.bottom());
}

void PianoRoll::resizeEvent(QResizeEvent* /*event*/) {
    isFitted_ ? zoomToFit() : updateRanges();
}

void PianoRoll::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    QFont small = font();
    small.setPixelSize(kRowHeight - 4);
    painter.setFont(small);
    paintRows(painter);
    if (band_) {
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        painter.setPen(accent);
        painter.setBrush(faded(accent, 45));
        painter.drawRect(rectOf(*band_));
    }
    paintNotes(painter);
    paintRuler(painter);
    paintKeys(painter);
}

void PianoRoll::paintRows(QPainter& painter) const {
    const QRect view = viewport()->rect();
    const QColor text = palette().color(QPalette::Text);
    for (int pitch = pitchAt(view.bottom()); pitch <= pitchAt(0); ++pitch) {
        if (isBlackKey(pitch))
            painter.fillRect(0, yOf(pitch), view.width(), kRowHeight, faded(text, 13));
        if (pitch % 12 == 0)
            painter.fillRect(0, yOf(pitch - 1) - 1, view.width(), 1, faded(text, 50));
    }
    const int stride = snap_ * pixelsPerTick_ >= kNarrowestNote ? snap_ : Note::kTicksPerBeat;
    for (int tick = tickAt(kKeysWidth) / stride * stride; xOf(tick) < view.width(); tick += stride) {
        const int alpha = tick % kTicksInMeasure == 0 ? 95 : tick % Note::kTicksPerBeat == 0 ? 45 : 16;
        painter.fillRect(xOf(tick), 0, 1, view.height(), faded(text, alpha));
    }
    const int end = std::clamp(xOf(roll().end() + roll().finalRest), 0, view.width());
    painter.fillRect(view.adjusted(end, 0, 0, 0), QColor(128, 128, 128, 36));
}

void PianoRoll::paintNotes(QPainter& painter) const {
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < roll().notes.size(); ++index) {
        const PlacedNote note = roll().notes[index];
        const QRect box = rectOf(note);
        if (!box.intersects(viewport()->rect()))
            continue;
        const bool isHeard = playHead_ >= note.start && playHead_ < note.end();
        const QColor fill = std::ranges::binary_search(notes_.selection(), index) ? kWarningColour
                            : isHeard                                             ? accent.lighter(140)
                                                                                  : accent;
        painter.setPen(fill.darker(150));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
        if (const QString name = pitchName(note.pitch);
            painter.fontMetrics().horizontalAdvance(name) + 6 < box.width()) {
            painter.setPen(qGray(fill.rgb()) > 135 ? Qt::black : Qt::white);
            painter.drawText(box.adjusted(3, 0, 0, 0), Qt::AlignVCenter, name);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PianoRoll::paintRuler(QPainter& painter) const {
    const QRect view = viewport()->rect();
    painter.fillRect(0, 0, view.width(), kRulerHeight, palette().window());
    painter.setPen(palette().color(QPalette::WindowText));
    for (int measure = tickAt(kKeysWidth) / kTicksInMeasure; xOf(measure * kTicksInMeasure) < view.width();
         ++measure) {
        const int x = xOf(measure * kTicksInMeasure);
        painter.drawLine(x, kRulerHeight / 2, x, kRulerHeight - 1);
        painter.drawText(x + 8, kRulerHeight - 6, QString::number(measure + 1));
    }
    const int head = xOf(playHead_.value_or(startTick_));
    painter.fillRect(head, 0, playHead_ ? 2 : 1, view.height(), kErrorColour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kErrorColour);
    painter.drawPolygon(QPolygon({{head, 0}, {head + 8, 5}, {head, 10}}));
}

void PianoRoll::paintKeys(QPainter& painter) const {
    painter.fillRect(0, 0, kKeysWidth, viewport()->height(), QColor(0xf4, 0xf4, 0xf0));
    painter.setPen(QColor(0x30, 0x30, 0x30));
    for (int pitch = pitchAt(viewport()->height()); pitch <= pitchAt(0); ++pitch) {
        const QRect key(0, yOf(pitch), kKeysWidth, kRowHeight);
        if (isBlackKey(pitch)) {
            painter.fillRect(0, key.center().y(), kKeysWidth, 1, Qt::gray);
            painter.fillRect(key.adjusted(0, 1, -kKeysWidth * 2 / 5, -1), painter.pen().color());
        } else if (!isBlackKey(pitch - 1)) {
            painter.fillRect(0, key.bottom(), kKeysWidth, 1, Qt::gray);
        }
        if (pitch % 12 == 0)
            painter.drawText(key.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignVCenter,
                             pitchName(Pitch(pitch)));
    }
    painter.fillRect(kKeysWidth - 1, 0, 1, viewport()->height(), Qt::gray);
    painter.fillRect(0, 0, kKeysWidth, kRulerHeight, palette().window());
}

} // namespace brick::editor
