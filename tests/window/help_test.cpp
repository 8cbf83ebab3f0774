#include "app/window/help/manual_window.h"
#include "app/window/help/shortcut_sheet.h"
#include "app/window/help/tour.h"
#include "app/window/shelf/new_pack_dialog.h"
#include "editor/manual/manual_view.h"
#include "editor/workspace/workspace.h"
#include "support/literals.h"
#include "tests/support/paths.h"
#include "tests/window/launched.h"

#include <QDir>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTreeWidget>

using namespace brick;
using namespace brick::app;
using brick::editor::ManualView;
using brick::test::Launched;

class HelpTest : public QObject {
    Q_OBJECT

    static QStringList keysOf(const QList<ShortcutGroup>& groups, const QString& title,
                              const QString& command) {
        for (const ShortcutGroup& group : groups)
            for (const Shortcut& shortcut : group.shortcuts)
                if (group.title == title && shortcut.command == command)
                    return shortcut.keys;
        return {};
    }

private slots:
    void manualHoldsEveryPageAndItsLinksLeadSomewhere() {
        QSet<QUrl> addresses;
        for (const ManualSection& section : readManual())
            addresses += section.address;
        ManualView view;
        int links = 0;
        for (const QString& page : QDir(test::sourcePath(u"docs"_s)).entryList({u"*.md"_s})) {
            QVERIFY2(addresses.contains(QUrl(page)), qPrintable(page));
            view.open(QUrl(page));
            for (const QTextFormat& format : view.document()->allFormats()) {
                const QString link = format.toCharFormat().anchorHref();
                if (format.isImageFormat())
                    QVERIFY(
                        !view.loadResource(QTextDocument::ImageResource, QUrl(format.toImageFormat().name()))
                             .value<QImage>()
                             .isNull());
                if (link.isEmpty() || link.contains(u'/'))
                    continue;
                QVERIFY2(addresses.contains(QUrl(link.startsWith(u'#') ? page + link : link)),
                         qPrintable(page + u": "_s + link));
                ++links;
            }
        }
        QVERIFY(links > 20);
    }

    void manualIsSearchedAndFollowsLinks() {
        const Launched program;
        QVERIFY(program.window.findChild<ManualWindow*>() == nullptr);
        program.choose(u"Help", u"Manual");
        auto* manual = program.window.findChild<ManualWindow*>();
        QVERIFY(QTest::qWaitForWindowActive(manual));
        QTRY_VERIFY(manual->focusWidget()->hasFocus());
        auto* view = manual->findChild<ManualView*>();
        QTest::keyClicks(manual->focusWidget(), u"STARS let fall"_s);
        QTest::keyClick(manual->focusWidget(), Qt::Key_Return);
        QCOMPARE(view->address(), QUrl(u"tutorial.md#3-let-stars-fall"_s));
        QVERIFY(view->cursorForPosition({40, 5}).block().text().contains(u"Let stars fall"));
        QVERIFY(!view->extraSelections().isEmpty());

        QTextCursor link = view->document()->find(u"every function"_s);
        link.setPosition(link.selectionStart() + 2);
        view->setTextCursor(link);
        const int scroll = view->verticalScrollBar()->value();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect().center());
        QCOMPARE(view->address(), QUrl(u"lua.md"_s));
        view->goBack();
        QCOMPARE(view->address().path(), u"tutorial.md"_s);
        QCOMPARE(view->verticalScrollBar()->value(), scroll);
    }

    void shortcutsAreThoseInForce() {
        Launched program;
        emulator::Preferences& preferences = program.services.preferences();
        preferences.change(
            [](emulator::Options& options) { options.keyboard[u"P"_s] = emulator::Control::Pause; });
        test::menuOf(program.window, u"File").addAction(u"&Added…"_s, Qt::CTRL | Qt::Key_9);
        const auto groups = listShortcuts(*program.window.menuBar(), preferences);
        QCOMPARE(keysOf(groups, u"File"_s, u"Added"_s), QStringList{u"Ctrl+9"_s});
        QVERIFY(keysOf(groups, u"Phone"_s, u"Pause"_s).contains(u"P"));
        // These pages and editors have not been opened.
        QVERIFY(keysOf(groups, u"Design"_s, u"Undo"_s).contains(u"Ctrl+Z"));
        QCOMPARE(keysOf(groups, u"Sprites"_s, u"Pencil"_s), QStringList{u"B"_s});
        QCOMPARE(keysOf(groups, u"Scripts"_s, u"Find next"_s), QStringList{u"F3"_s});
        QCOMPARE(keysOf(groups, u"Design"_s, u"Restart"_s), QStringList{u"Ctrl+R"_s});
        QVERIFY(program.document.isBuiltin());

        program.withDialog<ShortcutSheet>([&] { program.choose(u"Help", u"Shortcuts"); },
                                          [](ShortcutSheet& sheet) {
                                              sheet.findChild<QLineEdit*>()->setText(u"ctrl+9"_s);
                                              QCOMPARE(sheet.findChild<QTreeWidget*>()->topLevelItemCount(),
                                                       1);
                                          });
    }

    void tourPointsAtTheRealWidgets() {
        Launched program;
        program.choose(u"Help", u"Tour");
        const QPointer tour = program.window.findChild<Tour*>();
        QCOMPARE(program.window.pages().current(), Pages::kPacks);
        program.withDialog<NewPackDialog>([&] { program.press(Qt::CTRL | Qt::Key_N); },
                                          [](QDialog& dialog) { dialog.accept(); });
        QCOMPARE(tour->step(), 1);
        const auto& workspace = *program.window.findChild<editor::Workspace*>();
        for (const QWidget* target : {&workspace.assetList(), &workspace.canvas()}) {
            QTRY_COMPARE(tour->targetRect(), QRect(target->mapTo(&program.window, QPoint()), target->size()));
            QTRY_VERIFY(program.window.rect().contains(tour->geometry()));
            if (target == &workspace.canvas()) {
                QTest::mouseClick(program.window.windowHandle(), Qt::LeftButton, {},
                                  tour->targetRect().center() + QPoint(-30, 20));
                QVERIFY(program.document.hasEdits());
            } else {
                program.press(Qt::Key_Return);
            }
        }
        tour->goTo(3);
        program.press(Qt::Key_Return);
        program.press(Qt::Key_Return);
        QTRY_VERIFY(tour.isNull());
    }

    void tourIsLeftWithEsc() {
        Launched program;
        program.choose(u"Help", u"Tour");
        const QPointer tour = program.window.findChild<Tour*>();
        program.press(Qt::Key_Return);
        program.press(Qt::Key_Escape);
        QTRY_VERIFY(tour.isNull());
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
