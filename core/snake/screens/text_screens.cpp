#include "core/snake/screens/text_screens.h"

namespace brick::snake {
namespace {

constexpr int kLinesOnPage = 4;
constexpr Rect kTextArea{0, 0, 80, kLinesOnPage* kRowHeight};

constexpr std::string_view kLicence = Lcd::tr("Brickphone is free software under the MIT licence.");
constexpr std::string_view kStudies =
    Lcd::tr("Snake II's rules follow studies by lukesau and GameKiller168.");
constexpr std::string_view kBoard = Lcd::tr("The handheld's board is by hoani.");

using Paragraphs = std::array<std::string_view, 6>;

Paragraphs paragraphsOf(const Context& context, Page page) {
    const PackView& pack = context.pack();
    const std::string_view credits = pack.text(PackText::Credits);
    if (page == Page::Credits && !credits.empty())
        return {pack.name(), pack.author(), credits, kLicence, kStudies, kBoard};
    if (page == Page::Credits)
        return {kLicence, kStudies, kBoard, pack.name(), pack.author()};
    if (const std::string_view own = pack.text(PackText::Instructions); !own.empty())
        return {own};
    return {Lcd::tr("Lead the snake to the food. Each meal makes it grow."),
            Lcd::tr("Steer with 2, 4, 6 and 8, or turn with * and #."),
            Lcd::tr("Do not hit a wall, a spiked edge or your own body."),
            Lcd::tr("Be quick to catch a bonus before its time is up."),
            Lcd::tr("The wide key pauses. Fill the board to win!")};
}

} // namespace

/// Calls `visit(number, line)` and gives the count. A paragraph that would run over starts a new page.
template <class Visit>
int TextScreen::forEachLine(const Context& context, Visit visit) const {
    const Font& font = context.phone.menuFont();
    int number = 0;
    for (const std::string_view english : paragraphsOf(context, page_)) {
        std::string_view text = context.phone.localised(english);
        const int room = kLinesOnPage - number % kLinesOnPage;
        if (room < kLinesOnPage && font.countLines(text, kTextArea.width) >= room)
            number += room;
        while (!text.empty())
            visit(number++, font.takeLine(text, kTextArea.width));
    }
    return number;
}

int TextScreen::pageCount(const Context& context) const {
    return (forEachLine(context, [](int, std::string_view) {}) + kLinesOnPage - 1) / kLinesOnPage;
}

void TextScreen::handle(Context& context, KeyEvent event) {
    const int last = pageCount(context) - 1;
    const MenuKey key = readMenuKey(context.phone, event);
    if (key == MenuKey::Back || (key == MenuKey::Select && shown_ >= last))
        context.open(Page::MainMenu);
    else
        shown_ = turnedPage(shown_, last, key);
}

void TextScreen::draw(const Context& context, Canvas& canvas) const {
    const Painter painter(canvas);
    forEachLine(context, [&](int number, std::string_view line) {
        if (number / kLinesOnPage == shown_)
            painter.text(context.phone.menuFont(), line, {kTextArea.x, number % kLinesOnPage * kRowHeight});
    });
    const int pages = pageCount(context);
    drawScrollBar(painter, {81, 0, 3, 37}, shown_, pages);
    drawSoftKey(context.phone, painter, shown_ + 1 < pages ? Lcd::tr("More") : Lcd::tr("Back"));
}

void QuestionScreen::handle(Context& context, KeyEvent event) {
    const MenuKey key = readMenuKey(context.phone, event);
    if (key == MenuKey::Select)
        context.open(Page::NewGameConfirmed);
    else if (key == MenuKey::Back)
        context.open(Page::MainMenu);
}

void QuestionScreen::draw(const Context& context, Canvas& canvas) {
    const Painter painter(canvas);
    painter.paragraph(context.phone.menuFont(),
                      context.phone.localised(Lcd::tr("End the paused game?\nBack keeps it.")),
                      {0, 3, Canvas::kWidth, 3 * kRowHeight}, Align::Centre);
    drawSoftKey(context.phone, painter, Lcd::tr("End it"));
}

} // namespace brick::snake
