// Dropping, pasting, the import dialog and export, through real widgets.

#include "app/window/main_window.h"
#include "editor/document/document.h"
#include "editor/import/export_dialog.h"
#include "editor/import/import_dialog.h"
#include "editor/import/import_preview.h"
#include "editor/import/transfers.h"
#include "support/literals.h"
#include "tests/formats/samples.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;
using namespace brick::editor;

namespace {

/// Answers each modal dialog, in turn, as it opens.
class DialogScript : public QTimer {
public:
    explicit DialogScript(QList<std::function<void(QDialog&)>> answers) : answers_(std::move(answers)) {
        connect(this, &QTimer::timeout, [this] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                answers_.isEmpty() ? dialog->reject() : answers_.takeFirst()(*dialog);
        });
        start(1);
    }
    bool isDone() const { return answers_.isEmpty(); }

private:
    QList<std::function<void(QDialog&)>> answers_;
};

struct ShownImport : ImportDialog {
    ShownImport(const Result<formats::ParsedFile>& read, const Document& document)
        : ImportDialog(*read, u"file"_s, document) {
        show();
    }

    template <class Widget>
    Widget& part(const char* name = nullptr) {
        return *findChild<Widget*>(QString::fromLatin1(name));
    }
    QString remarks() { return part<QPlainTextEdit>("remarks").toPlainText(); }
    Canvas screen() { return part<ImportPreview>().screen(); }
};

void dropOn(QWidget& window, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls += QUrl::fromLocalFile(path);
    QMimeData files;
    files.setUrls(urls);
    QDragEnterEvent enter(QPoint(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
}

} // namespace

class ImportWindowTest : public QObject {
    Q_OBJECT

    struct Fixture {
        QWidget window;
        Document document;
        Transfers transfers{document, window};
        const Pack stock = document.pack();
    };

private slots:
    void pastedArtIsOneStepAfterTheDialog() {
        Fixture fixture;
        QMimeData clip;
        clip.setImageData(test::imageFrom(u"#.-"_s));
        const DialogScript script({&QDialog::accept});
        fixture.transfers.importData(&clip);
        QTRY_COMPARE(fixture.document.history().count(), 1);
        QVERIFY(script.isDone());
        QCOMPARE(test::sketchOf(fixture.document.chosen<SpriteArt>().content), u"#.-"_s);
        fixture.document.history().undo();
        QVERIFY(fixture.document.pack() == fixture.stock);
    }

    void aDroppedCollectionIsOneStepAfterTheDialog() {
        Fixture fixture;
        QMimeData drop;
        drop.setUrls({QUrl::fromLocalFile(test::fixturePath(u"scale.rtttl"_s))});
        const DialogScript script({&QDialog::reject, &QDialog::accept});
        fixture.transfers.importFiles({drop.urls().first().toLocalFile()});
        QCOMPARE(fixture.document.history().count(), 0);
        fixture.transfers.importData(&drop);
        QTRY_COMPARE(fixture.document.history().count(), 1);
        QCOMPARE(fixture.document.pack().tunes.size(), fixture.stock.tunes.size() + 2);
    }

    void theWindowTakesDropsAndPastesOnEitherPage() {
        app::Services services(snake::Page::Title);
        app::MainWindow window(services, {});
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const Document& document = services.document();

        QGuiApplication::clipboard()->setText(u"Beep:d=4,o=5,b=100:c,e"_s);
        for (const QString& name : {u"Beep"_s, u"Beep 2"_s}) {
            QTest::keyClick(window.windowHandle(), Qt::Key_V, Qt::ControlModifier);
            QTRY_COMPARE(document.pack().tunes.last().name, name);
            QCOMPARE(window.pages().current(), app::Pages::kDesign);
        }

        const DialogScript script({&QDialog::accept});
        dropOn(window, {test::fixturePath(u"hook.xbm"_s)});
        QTRY_COMPARE(nameOf(document.pack(), document.current()), u"hook"_s);
    }

    void aPackAmongDroppedFilesDoesNotHideTheOthers() {
        app::Services services(snake::Page::Title);
        app::MainWindow window(services, {});
        const DialogScript script({&QDialog::reject, &QDialog::accept});
        dropOn(window, {test::sourcePath(u"tests/fixtures/small.brick"_s), test::fixturePath(u"hook.xbm"_s)});
        QTRY_COMPARE(services.document().pack().sprites.last().name, u"hook"_s);
        QCOMPARE(services.document().path(), QString());
    }

    void anUnreadableFileIsNamed() {
        Fixture fixture;
        QSignalSpy notices(&fixture.transfers, &Transfers::notice);
        fixture.transfers.importFiles({test::sourcePath(u"LICENSE"_s)});
        QVERIFY(notices.first().first().toString().contains(u"LICENSE: this is not a picture"));
        QCOMPARE(fixture.document.history().count(), 0);
    }

    void thePreviewFollowsEachChoice() {
        const Document document;
        ShownImport dialog(formats::parseImage(test::imageFrom(u"##../##../..../...."_s, 10)), document);
        QCOMPARE(dialog.part<QSpinBox>("zoom").value(), 10);
        QVERIFY(dialog.screen().isInk({40, 22}) && !dialog.screen().isInk({43, 25}));
        dialog.part<QCheckBox>("invert").click();
        QVERIFY(!dialog.screen().isInk({40, 22}) && dialog.screen().isInk({43, 25}));
        dialog.part<QSpinBox>("frame_width").setValue(2);
        QVERIFY(dialog.remarks().contains(u"2 frames of 2×4"));

        dialog.part<QComboBox>("kind").setCurrentText(u"Palette"_s);
        QVERIFY(dialog.part<QComboBox>("ink").isVisible() && !dialog.part<QSpinBox>("zoom").isVisible());
        QCOMPARE(dialog.fitted()->added.first().kind, AssetKind::Palette);
    }

    void theBitOrderIsShownAndChanged() {
        const Document document;
        ShownImport dialog(formats::parseBytes("char a_8x1[] = {0xc0};"), document);
        auto& order = dialog.part<QComboBox>("bit_order");
        QVERIFY(order.isVisible() && order.currentText().contains(u"high bit first"));
        order.setCurrentIndex(1);
        QCOMPARE(test::sketchOf(dialog.fitted()->pack.sprites.last().content), u"......##"_s);
    }

    void aMapIsDraggedAndItsLayersTicked() {
        const Document document;
        ShownImport dialog(formats::parseBytes(test::fixture("infinite.tmx")), document);
        auto& preview = dialog.part<ImportPreview>();
        const int before = dialog.part<QSpinBox>("x").value();
        QTest::mousePress(&preview, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(&preview, {100 + preview.width() / 10, 100});
        QTest::mouseRelease(&preview, Qt::LeftButton);
        QCOMPARE(dialog.part<QSpinBox>("x").value(), before + 2);
        dialog.part<QListWidget>("layers").item(0)->setCheckState(Qt::Unchecked);
        QCOMPARE(dialog.fitted()->pack.mazes.last().content.walls.size(), 0);
    }

    void aTrackIsChosenAndHeard() {
        const Document document;
        ShownImport dialog(formats::parseBytes(test::fixture("band.mid")), document);
        dialog.part<QComboBox>("track").setCurrentText(u"Bass"_s);
        QCOMPARE(dialog.part<QSpinBox>("transpose").value(), 24);
        QList<Tone> tones;
        connect(&dialog.part<ImportPreview>(), &ImportPreview::sounded, [&](Tone tone) { tones += tone; });
        dialog.part<QPushButton>("play").click();
        dialog.reject();
        QCOMPARE(tones.first().pitch, 48);
        QCOMPARE(tones.last(), Tone());
    }

    void aChoiceThatCannotWorkBarsTheImport() {
        const Document document;
        ShownImport dialog(formats::parseBytes(test::fixture("scale.rtttl")), document);
        auto& tunes = dialog.part<QListWidget>("tunes");
        tunes.selectAll();
        tunes.item(0)->setCheckState(Qt::Unchecked);
        QVERIFY(!dialog.part<QPushButton>("import").isEnabled());
        QVERIFY(dialog.remarks().contains(u"no tune is chosen"));
    }

    void exportAsksBeforeItReplacesAMask() {
        Fixture fixture;
        fixture.document.setCurrent({AssetKind::Sprite, 0});
        const QTemporaryDir folder;
        const QString mask = folder.filePath(u"a_mask.pbm"_s);
        QVERIFY(writeFile(mask, "mine"));
        const DialogScript script(
            {[](QDialog& options) {
                 options.findChild<QComboBox*>(u"format"_s)
                     ->setCurrentText(formats::formatWithKey(u"pbm")->filter());
                 options.accept();
             },
             [&](QDialog& chooser) {
                 chooser.findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(folder.filePath(u"a.pbm"_s));
                 chooser.accept();
             },
             &QDialog::reject});
        fixture.transfers.chooseAndExport();
        QVERIFY(script.isDone() && !QFile::exists(folder.filePath(u"a.pbm"_s)));
        QCOMPARE(*readFile(mask, 999), "mine");
    }

    void exportAsksBeforeItReplaces() {
        Fixture fixture;
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"maze.txt"_s);
        QVERIFY(writeFile(path, "mine"));
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            const DialogScript script(
                {&QDialog::accept,
                 [&](QDialog& chooser) {
                     chooser.findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(path.chopped(4));
                     chooser.accept();
                 },
                 [&](QDialog& question) { static_cast<QMessageBox&>(question).button(answer)->click(); }});
            fixture.transfers.chooseAndExport();
            QVERIFY(script.isDone());
            QCOMPARE(readFile(path, 999)->left(4), answer == QMessageBox::Yes ? "...." : "mine");
        }
    }
};

QTEST_MAIN(ImportWindowTest)
#include "import_window_test.moc"
