#include "core/phone/initials_editor.h"

#include "core/phone/title_line.h"

#include <utility>

namespace brick {
namespace {

constexpr int kLastLetter = sizeof(Initials::letters) - 1;

/// What each key writes, from 0 to 9. Each key's signs end with its digit.
constexpr std::string_view kKeySigns = "0.-!1ABC2DEF3GHI4JKL5MNO6PQRS7TUV8WXYZ9";
/// What up and down go through, after the blank.
constexpr std::string_view kAllSigns = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!";

} // namespace

InitialsEditor::InitialsEditor(const Phone& phone) : written_(phone.settings().initials) {}

Initials InitialsEditor::initials() const {
    Initials packed;
    std::ranges::remove_copy(written_.letters, packed.letters.begin(), '\0');
    return packed;
}

void InitialsEditor::moveCursor(int way) {
    cursor_ = std::clamp(cursor_ + way, 0, kLastLetter);
    untilNextLetter_ = kForever;
}

void InitialsEditor::type(int digit) {
    if (!isEdited_)
        written_ = {};
    const bool isTapping = untilNextLetter_ != kForever;
    const bool isRepeat = std::exchange(lastDigit_, digit) == digit && isTapping;
    moveCursor(int(isTapping && !isRepeat));
    taps_ = isRepeat ? taps_ + 1 : 0;
    const std::size_t first = digit == 0 ? 0 : kKeySigns.find(char('0' + digit - 1)) + 1;
    written_.letters[cursor_] = kKeySigns[first + taps_ % (kKeySigns.find(char('0' + digit)) + 1 - first)];
    untilNextLetter_ = kTapTime;
}

void InitialsEditor::stepLetter(int way) {
    constexpr int kCount = kAllSigns.size() + 1;
    char& letter = written_.letters[cursor_];
    // The blank is not found, and so counts as 0.
    const int number = (int(kAllSigns.find(letter) + 1) + way + kCount) % kCount;
    letter = number == 0 ? '\0' : kAllSigns[number - 1];
    moveCursor(0);
}

bool InitialsEditor::deleteLetter() {
    for (int place = kLastLetter; place >= 0; --place) {
        if (std::exchange(written_.letters[place], '\0') != '\0') {
            moveCursor(place - cursor_);
            return true;
        }
    }
    return false;
}

bool InitialsEditor::handle(Phone& phone, KeyEvent event) {
    const auto digit = digitOf(event);
    // The key that brought this screen up may still be down.
    if (event.kind != KeyEvent::Kind::Pressed && (digit || !isEdited_))
        return false;
    if (digit) {
        phone.playEffect(TuneEvent::Click);
        type(*digit);
    }
    switch (const MenuKey key = digit ? MenuKey::None : readMenuKey(phone, event)) {
    case MenuKey::Up:
    case MenuKey::Down:
        stepLetter(key == MenuKey::Up ? 1 : -1);
        break;
    case MenuKey::Left:
    case MenuKey::Right:
        moveCursor(key == MenuKey::Right ? 1 : -1);
        break;
    case MenuKey::Back:
        if (!isEdited_)
            written_ = {};
        return !deleteLetter();
    case MenuKey::Select:
        if (const Initials given = initials(); !given.text().empty())
            phone.changeSettings([given](PhoneSettings& settings) { settings.initials = given; });
        return true;
    case MenuKey::None:
        if (!digit)
            return false;
    }
    isEdited_ = true;
    return false;
}

void InitialsEditor::advance(Millis elapsed) {
    if (untilNextLetter_ != kForever && (untilNextLetter_ -= elapsed) <= Millis::zero())
        moveCursor(1);
}

void InitialsEditor::draw(const Phone& phone, const Painter& painter) const {
    constexpr int kPitch = 17;
    constexpr Rect kFirstBox{Canvas::kWidth / 2 - kPitch - 7, 11, 15, 15};
    const Font& font = phone.menuFont();
    drawTitleLine(phone, painter, phone.localised(Lcd::tr("Your initials")));
    for (int place = 0; place <= kLastLetter; ++place) {
        const Rect box{kFirstBox.x + place * kPitch, kFirstBox.y, kFirstBox.width, kFirstBox.height};
        const int middle = box.x + box.width / 2;
        if (const char& letter = written_.letters[place]; letter != '\0')
            painter.text(font, {&letter, 1}, {middle, box.y + 3}, Align::Centre);
        else
            painter.fill({middle - 3, box.bottom() - 3, 7, 1});
        if (place != cursor_) {
            painter.rect(box, Style::Outlined);
            continue;
        }
        painter.invert(box);
        drawArrow(painter, {middle, box.y - 4}, {0, -1});
        drawArrow(painter, {middle, box.bottom() + 4}, {0, 1});
    }
    const bool isBlank = written_ == Initials();
    drawCaption(painter,
                phone.localised(isBlank     ? Lcd::tr("2-9 write letters")
                                : isEdited_ ? Lcd::tr("C deletes")
                                            : Lcd::tr("C skips")),
                {Canvas::kWidth / 2, 32}, Align::Centre);
    drawSoftKey(phone, painter, isBlank ? Lcd::tr("Skip") : Lcd::tr("Save"));
}

} // namespace brick
