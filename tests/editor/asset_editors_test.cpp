#include "editor/forms/field_inputs.h"
#include "editor/sprite/sprite_editor.h"
#include "editor/sprite/sprite_edits.h"
#include "editor/sprite/sprite_sample.h"
#include "editor/tune/piano_roll.h"
#include "editor/widgets/asset_combo.h"
#include "editor/workspace/asset_commands.h"
#include "editor/workspace/live_phone.h"
#include "support/literals.h"
#include "tests/editor/desk.h"
#include "tests/editor/largest_pack.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

class AssetEditorsTest : public QObject {
    Q_OBJECT

    static QList<Note> notes(const Desk& desk) { return desk.document.chosen<Melody>().content.notes; }

    /// Sets every field through its control, to a value that it did not have.
    template <class Record>
    static void changeEveryField() {
        Desk desk({kKindOf<Record>, 0});
        for (const Field& field : fieldsOf(Record()))
            desk.unfold(qPrintable(wordsFor(field.key).group.key));
        const auto fields = [&] { return fieldsOf(desk.document.chosen<Record>().content); };
        const int last = fields().last().value;
        for (qsizetype index = 0; index < fields().size(); ++index) {
            const Field field = fields().at(index);
            QVERIFY2(!wordsFor(field.key).hint.isEmpty(), field.key);
            auto& input = named<FieldInput>(desk.window, field.key);
            int wanted = field.value + 1;
            if (field.type == Field::Type::Choice) {
                input.setFocus();
                desk.keys({Qt::Key_Down});
            } else if (field.type == Field::Type::Colour) {
                wanted = 0x12ab34;
                desk.type(input, "12AB34");
            } else {
                wanted = field.highest - 1;
                desk.type(input, QByteArray::number(wanted));
            }
            QVERIFY2(fields().at(index).value == wanted, field.key);
        }
        QCOMPARE(desk.document.history().count(), fields().size());
        desk.keys({Qt::CTRL | Qt::Key_Z});
        QCOMPARE(fields().last().value, last);
    }

private slots:
    void aLongNameIsKeptWholeAndElidedInLists() {
        Desk desk({AssetKind::Mode, 0});
        auto& field = named<QLineEdit>(desk.window, "Name");
        field.setFocus();
        field.selectAll();
        field.insert(QStringLiteral("🐍").repeated(50));
        desk.keys({Qt::Key_Return});
        QCOMPARE(desk.document.pack().modes.at(0).name, QStringLiteral("🐍").repeated(limits::kNameLength));
        desk.unfold("phone-choices");
        QVERIFY(named<AssetCombo>(desk.window, "Mode").shownText().endsWith(u'…'));
    }

    void derivedFramesFollowUntilDrawnOn() {
        Desk desk(spriteFor(SpriteRole::Head));
        desk.stroke({{0, 3}});
        QCOMPARE(desk.sprite().frames.at(int(Direction::Left)).row(3), u"---#"_s);
        desk.keys({Qt::Key_Period, Qt::Key_Period, Qt::Key_2});
        desk.stroke({{0, 3}});
        desk.keys({Qt::Key_Comma, Qt::Key_Comma, Qt::Key_7});
        desk.stroke({{1, 3}});
        QCOMPARE(desk.sprite().frames.at(0).row(3), u"#4--"_s);
        QCOMPARE(desk.sprite().frames.at(int(Direction::Left)).row(3), u".--#"_s);
        QVERIFY(isDerived(desk.sprite(), int(Direction::Up)));
        desk.keys({Qt::Key_K});
        QCOMPARE(desk.sprite().frames.at(int(Direction::Left)).row(3), u"--4#"_s);
        desk.keys({Qt::CTRL | Qt::Key_Z});
        QCOMPARE(static_cast<SpriteEditor&>(desk.workspace->editor()).frame(), int(Direction::Left));
    }

    void theSampleShowsEveryFrameOfEveryPart() {
        Desk desk;
        for (int role = int(SpriteRole::Head); role < int(SpriteRole::SpareFont); ++role) {
            desk.document.setCurrent(spriteFor(SpriteRole(role)));
            const SampleView& sample = named<SampleView>(desk.window, "Sample");
            for (int frame = 0; frame < std::min<qsizetype>(desk.sprite().frames.size(), 4); ++frame) {
                static_cast<SpriteEditor&>(desk.workspace->editor()).setFrame(frame);
                const Canvas before = sample.screen();
                SpriteArt solid = desk.sprite();
                solid.frames[frame] =
                    Picture(solid.frames[frame].width(), solid.frames[frame].height(), Pixel::Ink);
                QVERIFY(desk.document.edit(solid, u"Fill"_s));
                QVERIFY2(sample.screen() != before,
                         qPrintable(u"%1 %2"_s.arg(kSpriteRoles[role].key).arg(frame)));
                desk.document.history().undo();
            }
        }
    }

    void framesAreAddedMovedPlayedAndOnionSkinned() {
        Desk desk;
        addAsset(desk.document, AssetKind::Sprite);
        desk.type(named<QSpinBox>(desk.window, "Width"), "3");
        desk.stroke({{0, 0}});
        desk.keys({Qt::Key_N});
        desk.stroke({{2, 0}});
        const auto colourOfCorner = [&] { return desk.grid().grab().toImage().pixelColor(desk.at({0, 0})); };
        const QColor bare = colourOfCorner();
        desk.keys({Qt::SHIFT | Qt::Key_O});
        QVERIFY(colourOfCorner().green() < bare.green());
        desk.keys({Qt::CTRL | Qt::Key_Comma, Qt::Key_D, Qt::SHIFT | Qt::Key_D});
        QCOMPARE(desk.sprite().frames.size(), 2);
        QCOMPARE(desk.sprite().frames.at(0).row(0) + desk.sprite().frames.at(1).row(0), u"--##--"_s);

        const SampleView& sample = named<SampleView>(desk.window, "Sample");
        const Canvas still = sample.screen();
        desk.keys({Qt::Key_P});
        QVERIFY(QTest::qWaitFor([&] { return sample.screen() != still; }));
    }

    void aRoleThatCropsSaysSo() {
        Desk desk(spriteFor(SpriteRole::Fireworks));
        auto& role = named<QComboBox>(desk.window, "Role");
        emit role.activated(int(SpriteRole::Head));
        QVERIFY(named<QLabel>(desk.window, "sprite_note").text().contains(u"Dots were lost"));
    }

    void anyRoleCanBecomeAnyOther() {
        for (const auto& sprite : decompile(openBuiltinPack()).sprites)
            for (int role = 0; role < kSpriteRoleCount; ++role)
                QVERIFY(compile({.sprites = {{sprite.name, withRole(sprite.content, SpriteRole(role))}}}));
    }

    void aGreyThatWouldOverfillThePackIsRefused() {
        Desk desk;
        QVERIFY(desk.document.openUnsaved({largestPack()}));
        desk.document.setCurrent({AssetKind::Sprite, countOf(desk.document.pack(), AssetKind::Sprite) - 1});
        desk.workspace->setFocus();
        desk.keys({Qt::Key_6});
        desk.stroke({{1, 1}});
        QCOMPARE(desk.document.history().count(), 0);
        QVERIFY(static_cast<GridEditor&>(desk.workspace->editor()).drawing().sheet().picture ==
                desk.sprite().frames.at(0));
    }

    void everyFieldOfEveryRecordCanBeEdited() {
        changeEveryField<Palette>();
        changeEveryField<Rules>();
        changeEveryField<Personality>();
    }

    void aPaletteShowsOnThePhoneAndWarnsOfPoorContrast() {
        Desk desk({AssetKind::Palette, 1});
        desk.type(named<FieldInput>(desk.window, "ink"), "gray");
        QCOMPARE(desk.workspace->phone().emulator().palette().ink, (Colour{0x80, 0x80, 0x80}));
        QVERIFY(named<QLabel>(desk.window, "note").text().contains(u"poor contrast"));

        desk.unfold("palette-screen");
        auto& slider = named<QSlider>(desk.window, "Ghosting");
        const QPoint handle = slider.rect().center();
        desk.drag(slider, {handle, handle + QPoint(20, 0), {slider.width() + 9, handle.y()}});
        QCOMPARE(desk.document.chosenPalette().ghosting, 200);
        QCOMPARE(desk.document.history().count(), 2);

        desk.click(named<QToolButton>(desk.window, "Pick: Paper"));
        auto* picker = desk.window.findChild<QColorDialog*>();
        picker->setCurrentColor(Qt::red);
        QCOMPARE(desk.document.chosenPalette().paper, (Colour{255, 0, 0}));
        QCOMPARE(desk.document.chosenPalette().gap, (Colour{241, 0, 0}));
        picker->reject();
        QCOMPARE(desk.document.history().count(), 2);
    }

    void coloursThatAMonochromePaletteDoesNotUseAreGreyed() {
        Desk desk({AssetKind::Palette, 0});
        desk.unfold("palette-tiles");
        QVERIFY(named<FieldInput>(desk.window, "ink").isEnabled());
        QVERIFY(!named<FieldInput>(desk.window, "exit").isEnabled());
        QVERIFY(desk.document.edit(Palette{.colouring = Colouring::Coloured}, u"Colour"_s));
        QVERIFY(named<FieldInput>(desk.window, "exit").isEnabled());
    }

    void notesAreAddedDraggedResizedAndDeletedByMouse() {
        Desk desk;
        addAsset(desk.document, AssetKind::Tune);
        auto& roll = named<PianoRoll>(desk.window, "Piano roll");
        const auto at = [&](int tick, Pitch pitch) {
            return roll.rectOf({tick, 1, pitch}).topLeft() + QPoint(0, 5);
        };
        desk.drag(*roll.viewport(), {at(30, 84)});
        desk.drag(*roll.viewport(), {at(510, 86), at(750, 86)});
        QCOMPARE(notes(desk), (QList<Note>{{84, 240}, {kRest, 240}, {86, 480}}));
        desk.drag(*roll.viewport(), {at(120, 84), at(720, 80), at(1320, 81)});
        QCOMPARE(notes(desk), (QList<Note>{{kRest, 480}, {86, 480}, {kRest, 240}, {81, 240}}));
        desk.drag(*roll.viewport(), {at(950, 86), at(1310, 86)});
        QCOMPARE(notes(desk), (QList<Note>{{kRest, 480}, {86, 840}, {81, 120}}));
        desk.drag(*roll.viewport(), {at(700, 86)}, Qt::RightButton);
        QCOMPARE(notes(desk), (QList<Note>{{kRest, 1320}, {81, 120}}));
        QCOMPARE(desk.document.history().count(), 6);
    }

    void aTuneIsWrittenByKeysHeardAndAssigned() {
        Desk desk;
        addAsset(desk.document, AssetKind::Tune);
        desk.type(named<QSpinBox>(desk.window, "Tempo"), "500");
        desk.workspace->setFocus();
        desk.keys({Qt::Key_Return, Qt::Key_Return, Qt::Key_Up, Qt::SHIFT | Qt::Key_Right, Qt::Key_Return,
                   Qt::SHIFT | Qt::Key_Down, Qt::CTRL | Qt::Key_Right, Qt::Key_Home, Qt::Key_Delete,
                   Qt::CTRL | Qt::Key_Up});
        QCOMPARE(notes(desk), (QList<Note>{{kRest, 240}, {86, 360}, {kRest, 120}, {74, 360}}));

        QList<Tone> heard;
        connect(&desk.workspace->editor(), &AssetEditor::sounded, this, [&](Tone tone) { heard += tone; });
        desk.keys({Qt::Key_Space});
        QTRY_COMPARE(
            heard,
            (QList<Tone>{{kRest, Millis(60)}, {86, Millis(90)}, {kRest, Millis(30)}, {74, Millis(90)}, {}}));

        desk.click(named<QCheckBox>(desk.window, "eat"));
        QCOMPARE(desk.document.compiled().view().eventTunes()[int(TuneEvent::Eat)].tempo, 500);
        named<QCheckBox>(desk.window, "win").setFocus();
        desk.keys({Qt::Key_Space});
        QVERIFY(desk.document.chosen<Melody>().content.events.contains(TuneEvent::Win));
    }
};

QTEST_MAIN(AssetEditorsTest)
#include "asset_editors_test.moc"
