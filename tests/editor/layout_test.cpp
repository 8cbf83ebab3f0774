#include "editor/document/pack_templates.h"
#include "editor/maze/maze_editor.h"
#include "editor/playtest/maze_judges.h"
#include "editor/sprite/sprite_sample.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/fold_page.h"
#include "editor/widgets/tool_row.h"
#include "editor/workspace/asset_commands.h"
#include "support/literals.h"
#include "support/theme/style.h"
#include "tests/editor/desk.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QToolButton>

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

class LayoutTest : public QObject {
    Q_OBJECT

    /// 1366x768 at 150% is 911x512, of which a title bar and a task bar take their share.
    static constexpr QSize kSmallestWindow{911, 450};

    static QString faultOf(const QWidget& widget) {
        const QWidget* parent = widget.parentWidget();
        const auto* area = qobject_cast<QAbstractScrollArea*>(parent->parentWidget());
        const bool scrolls = area != nullptr && area->viewport() == parent;
        if (scrolls ? widget.width() > parent->width() : !parent->rect().contains(widget.geometry()))
            return u"sticks out"_s;
        if (widget.objectName() == u"qt_toolbar_ext_button")
            return u"hides tools"_s;
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (label != nullptr && label->wordWrap())
            return label->height() < label->heightForWidth(label->width()) ? u"loses lines"_s : QString();
        const bool hasText =
            label != nullptr || widget.inherits("QAbstractButton") || widget.inherits("QAbstractSpinBox");
        QSize least = widget.minimumSizeHint();
        // A button that is only an icon may lose some of its padding.
        if (const auto* tool = qobject_cast<const QToolButton*>(&widget);
            tool != nullptr && !tool->icon().isNull() && tool->toolButtonStyle() == Qt::ToolButtonIconOnly)
            least.setWidth(std::min(least.width(), tool->iconSize().width() + 4));
        if (hasText && (widget.width() < least.width() || widget.height() < least.height()))
            return u"is squeezed"_s;
        return {};
    }

    static QString whatIsCutOff(const Desk& desk) {
        QStringList faults;
        for (const QWidget* widget : desk.workspace->findChildren<QWidget*>()) {
            // A splitter's handle reaches over its neighbours, to be easier to grab.
            if (!widget->isVisible() || widget->isWindow() || widget->size().isEmpty() ||
                widget->inherits("QSplitterHandle"))
                continue;
            if (const QString fault = faultOf(*widget); !fault.isEmpty())
                faults += u"%1 \"%2%3\" %4"_s.arg(QLatin1String(widget->metaObject()->className()),
                                                  widget->accessibleName(),
                                                  widget->property("text").toString(), fault);
        }
        return faults.join(u"; ");
    }

    static QAction& viewAction(const Desk& desk, const char* name) {
        return **std::ranges::find(desk.workspace->viewActions(), QLatin1String(name), &QAction::objectName);
    }

private slots:
    void initTestCase() { theme::install(false); }

    /// A scroll bar narrows the sample, which may then be low enough to need none.
    void scrollBarDoesNotComeAndGo() {
        FoldPage page;
        auto* sample = new SampleView;
        page.add(new Fold(u"sample"_s, u"Sample"_s, Fold::State::Open, sample));
        page.show();
        for (int width = 260; width < 300; width += 4) {
            page.resize(width, 165);
            QList<QSize> sizes;
            for (int round = 0; round < 40; ++round) {
                QCoreApplication::sendPostedEvents();
                sizes += sample->size();
            }
            QCOMPARE(sizes.last(20), QList<QSize>(20, sizes.last()));
            QCOMPARE_GE(sample->height(), 2 * Canvas::kHeight);
        }
    }

    void nothingIsCutOff_data() {
        QTest::addColumn<int>("kind");
        for (int kind = 0; kind < kAssetKindCount; ++kind)
            QTest::addRow("%d", kind) << kind;
    }

    void nothingIsCutOff() {
        QFETCH(int, kind);
        Desk desk({}, [](AssetEditor& editor, Document& document) {
            if (auto* mazeEditor = qobject_cast<MazeEditor*>(&editor))
                addJudges(*mazeEditor, document);
        });
        if (AssetKind(kind) == AssetKind::Map)
            addAsset(desk.document, AssetKind::Script);
        if (countOf(desk.document.pack(), AssetKind(kind)) == 0)
            addAsset(desk.document, AssetKind(kind));
        desk.document.setCurrent({AssetKind(kind), 0});
        for (const bool isUnfolded : {false, true}) {
            for (Fold* fold : desk.workspace->findChildren<Fold*>())
                fold->toggle().setChecked(isUnfolded || fold->toggle().isChecked());
            for (const QSize size : {kSmallestWindow, QSize(1366, 706), QSize(1920, 1018)}) {
                desk.window.resize(size);
                Desk::settle();
                QCOMPARE(desk.window.size(), size);
                QCOMPARE(whatIsCutOff(desk), QString());
                QVERIFY(desk.workspace->canvas().width() > size.width() * 2 / 5);
            }
        }
    }

    void toolsMoveCloserBeforeTheyTakeAnotherLine() {
        Desk desk;
        ToolRow row(u"Tools"_s, named<ToolRow>(desk.window, "Drawing tools").actions());
        row.show();
        const QSize oneLine = row.sizeHint();
        row.resize(oneLine - QSize(30, 0));
        Desk::settle();
        QCOMPARE(row.childrenRect().height(), oneLine.height());
        QVERIFY(row.childrenRect().width() <= row.width());
        row.resize(oneLine.width() * 2 / 3, oneLine.height());
        Desk::settle();
        QCOMPARE(row.childrenRect().height(), 2 * oneLine.height());
    }

    void gridLinesAreOnePixelWideAtAnyScale_data() {
        QTest::addColumn<int>("kind");
        QTest::newRow("maze") << int(AssetKind::Maze);
        QTest::newRow("sprite") << int(AssetKind::Sprite);
    }

    void gridLinesAreOnePixelWideAtAnyScale() {
        QFETCH(int, kind);
        Desk desk({AssetKind(kind), 0});
        // One shade all over: paper in the maze, and ink in the sprite.
        if (AssetKind(kind) == AssetKind::Sprite) {
            desk.keys({Qt::Key_Delete, Qt::Key_G});
            desk.stroke({{0, 0}});
        }
        for (const double scale : {1.0, 1.25, 1.5, 2.0}) {
            QImage shot(desk.grid().size() * scale, QImage::Format_RGB32);
            shot.setDevicePixelRatio(scale);
            desk.grid().render(&shot);
            const int y = qRound(desk.at({2, 2}).y() * scale);
            const int from = qRound(desk.at({1, 2}).x() * scale);
            int linePixels = 0;
            for (int x = from; x < desk.at({3, 2}).x() * scale; ++x)
                linePixels += int(shot.pixel(x, y) != shot.pixel(from, y));
            QCOMPARE(linePixels, 2);
        }
    }

    void aNewCampaignOpensOnItsStagesAndTheyFillTheRoom() {
        Desk desk;
        QVERIFY(desk.document.openUnsaved({newPack(u"campaign"_s, u"Moon walk"_s)}, {}));
        QCOMPARE(desk.document.current(), (AssetId{AssetKind::Campaign, 0}));
        Desk::settle();
        const auto& gallery = named<QListWidget>(desk.window, "Stages");
        QTRY_VERIFY(gallery.visualItemRect(gallery.item(0)).width() > gallery.width() / 3);
        QVERIFY(gallery.viewport()->rect().contains(gallery.visualItemRect(gallery.item(2))));
    }

    void aGamesTuneOffersOnlyTheEventsThatAGameHas() {
        Desk desk({AssetKind::Tune, 0});
        const QCheckBox& crash = named<QCheckBox>(desk.window, kTuneEventKeys[int(TuneEvent::Crash)]);
        const QCheckBox& click = named<QCheckBox>(desk.window, kTuneEventKeys[int(TuneEvent::Click)]);
        addAsset(desk.document, AssetKind::Script);
        desk.document.setCurrent({AssetKind::Tune, 0});
        QVERIFY(click.isVisible() && !crash.isVisible());
    }

    void problemsTakeRoomOnlyWhileThereAreAnyAndNeverTheCanvases() {
        Desk desk;
        const QRect canvas = desk.workspace->canvas().geometry();
        QVERIFY(!desk.workspace->problems().isVisible());
        desk.stroke({{12, 4}});
        QTRY_VERIFY(desk.workspace->problems().isVisible());
        Desk::settle();
        QCOMPARE(desk.workspace->canvas().geometry(), canvas);

        desk.keys({Qt::CTRL | Qt::SHIFT | Qt::Key_B});
        QVERIFY(!desk.workspace->problems().isVisible());
        named<QAbstractButton>(desk.window, "Show the problems").click();
        QVERIFY(desk.workspace->problems().isVisible());
        desk.document.history().undo();
        QTRY_VERIFY(!desk.workspace->problems().isVisible());
    }

    void foldedColumnsGiveTheCanvasThePageAndKeepTheirKeys() {
        Desk desk;
        desk.keys({Qt::CTRL | Qt::Key_B, Qt::CTRL | Qt::SHIFT | Qt::Key_B});
        QTRY_VERIFY(desk.workspace->canvas().width() > desk.window.width() - 20);
        desk.keys({Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_G});
        QCOMPARE(desk.document.history().count(), 2);
        desk.keys({Qt::Key_F5});
        QVERIFY(named<QWidget>(desk.window, "Live phone").hasFocus());
        desk.keys({Qt::Key_Escape});
        QTRY_VERIFY(desk.workspace->canvas().width() > desk.window.width() - 20);
    }

    void panelsAndOverlaysAreRememberedUntilReset() {
        QStringList saved;
        {
            Desk desk;
            connect(desk.workspace, &Workspace::layoutMoved, this,
                    [&] { saved = desk.workspace->saveLayout(); });
            desk.unfold("maze-overlays");
            desk.window.findChild<QAction*>(u"maze-rim"_s)->trigger();
            desk.document.setCurrent({AssetKind::Mode, 0});
            desk.unfold("mode-bonus");
            desk.keys({Qt::CTRL | Qt::Key_B});
        }
        Desk desk;
        desk.workspace->restoreLayout(saved);
        QCOMPARE(desk.workspace->saveLayout(), saved);
        QVERIFY(!desk.workspace->assetList().isVisible());
        QVERIFY(desk.window.findChild<QAction*>(u"maze-rim"_s)->isChecked());
        desk.document.setCurrent({AssetKind::Mode, 0});
        const QWidget& field = named<QWidget>(desk.window, "bonus_life");
        viewAction(desk, "reset-layout").trigger();
        QVERIFY(!field.isVisible() && desk.workspace->assetList().isVisible());
        QVERIFY(!desk.window.findChild<QAction*>(u"maze-rim"_s)->isChecked());
    }

    void theModeFormLeadsWithAFewValuesAndBuildsTheRestWhenAsked() {
        Desk desk({AssetKind::Mode, 0});
        QCOMPARE(desk.workspace->editor().findChildren<QSpinBox*>().size(), 3);
        desk.type(named<QSpinBox>(desk.window, "Speed-up with each food"), "5");
        QCOMPARE(desk.document.chosenRules().fastestStepMs, 70);
        QVERIFY(named<QLabel>(desk.window, "note").text().endsWith(u"It reaches 14.3 at food 14."));

        desk.unfold("mode-bonus");
        QCOMPARE(named<QSpinBox>(desk.window, "Stays for").text(), u"20 steps"_s);
        named<QAbstractButton>(desk.window, "mode-bonus").setFocus();
        desk.keys({Qt::Key_Tab});
        QCOMPARE(QApplication::focusWidget()->accessibleName(), u"Comes after"_s);
    }
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
