#include "core/phone/title_line.h"
#include "core/snake/screens/menus.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/test_phone.h"
#include "tests/support/wine.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace brick;
using snake::Page;

class TranslationsTest : public QObject {
    Q_OBJECT

    struct Message {
        QString context;
        QString source;
        /// One, or one for each plural form.
        QStringList translations;
        bool isFinished = true;
    };

    static QList<Message> messagesIn(const QString& path) {
        QList<Message> messages;
        QString context;
        QXmlStreamReader xml(*readFile(path, 1 << 24));
        bool isPlural = false;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"message")
                isPlural = xml.attributes().hasAttribute("numerus");
            else if (xml.name() == u"source")
                messages += {context, xml.readElementText()};
            else if (xml.name() == u"translation")
                messages.last().isFinished = !xml.attributes().hasAttribute("type");
            if (xml.isStartElement() && xml.name() == (isPlural ? u"numerusform"_s : u"translation"_s))
                messages.last().translations += xml.readElementText();
        }
        return messages;
    }

    static QStringList matchesOf(const char* pattern, const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found += match.captured(1);
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static QString allSources() {
        QString text;
        // The same folders as scripts/update-translations reads.
        const QRegularExpression skipped("^(tests|build.*|node_modules)$");
        for (const QFileInfo& folder :
             QDir(test::sourcePath(".")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (folder.fileName().contains(skipped) || QDir(folder.filePath()).exists("CMakeCache.txt"))
                continue;
            for (QDirIterator files(folder.filePath(), {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();)
                text += *decodeText(*readFile(files.next(), 1 << 20));
        }
        return text;
    }

    /// The English of every label in a list, all of which scroll.
    static QSet<QString> listLabels() {
        test::FakePlatform platform;
        Shell shell(platform, openBuiltinPack());
        const snake::Context context(shell.phone());
        QSet<QString> labels;
        const auto add = [&labels](const ListModel& list) {
            for (int item = 0; item < list.size; ++item)
                labels += toQString(list.label(item));
        };
        for (const Page page : {Page::MainMenu, Page::Modes, Page::Mazes})
            add(snake::Menu(context, page, true));
        for (const SettingsPage page : {SettingsPage::List, SettingsPage::Colours, SettingsPage::Vibration,
                                        SettingsPage::Steering, SettingsPage::Personalities})
            add(SettingsMenu(shell.phone(), &shell.snake(), page));
        // Only a port with a planner offers this one.
        return labels << "Perfect player";
    }

    /// The built-in campaign's names, which scroll, and its cards, which turn pages.
    struct CampaignTexts {
        QSet<QString> names;
        QSet<QString> cards;
    };

    static CampaignTexts campaignTexts() {
        const PackView pack = openBuiltinPack();
        CampaignTexts texts;
        for (int index = 0; index < pack.count(AssetKind::Stage); ++index) {
            texts.names += toQString(pack.nameOf(AssetKind::Stage, index));
            texts.cards << toQString(pack.stage(index).before.text)
                        << toQString(pack.stage(index).after.text);
        }
        for (int index = 0; index < pack.count(AssetKind::Campaign); ++index) {
            texts.names += toQString(pack.nameOf(AssetKind::Campaign, index));
            texts.cards += toQString(pack.campaign(index).ending.text);
        }
        texts.cards.remove({});
        return texts;
    }

    static QString catalogue(const Language& language) {
        return test::sourcePath("translations/brickphone_%1.ts").arg(toQString(language.code));
    }

    /// English is the first, and has no file.
    static void addLanguageRows(int first) {
        QTest::addColumn<int>("index");
        for (int index = first; index < int(languages().size()); ++index)
            QTest::newRow(std::string(languages()[index].code).c_str()) << index;
    }

private slots:
    void everyTextInTheSourceIsTranslated_data() { addLanguageRows(1); }

    void everyTextInTheSourceIsTranslated() {
        SKIP_UNDER_WINE("bash");
        QFETCH(int, index);
        const QTemporaryDir folder;
        const QString updated = folder.filePath(QFileInfo(catalogue(languages()[index])).fileName());
        QVERIFY(QFile::copy(catalogue(languages()[index]), updated));
        QCOMPARE(QProcess::execute(test::sourcePath("scripts/update-translations"), {updated}), 0);
        const QList<Message> messages = messagesIn(updated);
        QVERIFY(!messages.isEmpty());
        for (const Message& message : messages) {
            const QByteArray what = (message.context + ": " + message.source).toUtf8();
            QVERIFY2(message.isFinished && !message.translations.isEmpty() &&
                         !message.translations.contains(""),
                     what);
            for (const QString& translation : message.translations)
                QVERIFY2(matchesOf("%L?([0-9])", translation) == matchesOf("%L?([0-9])", message.source),
                         what);
        }
    }

    /// lupdate guesses at classes, and a text under a wrong guess is never looked up.
    void everyContextIsOneThatTheProgramUses() {
        const QString sources = allSources();
        const QStringList named =
            matchesOf(R"re((?:TR_FUNCTIONS\(|(?:translate|TRANSLATE_NOOP)\(\s*\x22)(\w+))re", sources);
        const QStringList objects = matchesOf(R"re(class (\w+)[^;{]*\{\s*Q_OBJECT)re", sources);
        for (const Message& message : messagesIn(catalogue(languages().back())))
            QVERIFY2(named.contains(message.context) || (message.context.startsWith("brick::") &&
                                                         objects.contains(message.context.section("::", -1))),
                     qPrintable(message.context + ": " + message.source));
    }

    /// The pack's texts reach the catalogue only through a list in the source.
    void builtinCampaignIsInTheCatalogue() {
        QSet<QString> missing = campaignTexts().names + campaignTexts().cards;
        QVERIFY(!missing.isEmpty());
        for (const Message& message : messagesIn(catalogue(languages().back())))
            if (message.context == "Lcd")
                missing.remove(message.source);
        QVERIFY2(missing.isEmpty(), qPrintable(missing.values().join(" | ")));
    }

    void lcdTextHasItsGlyphsAndFitsOrScrolls_data() { addLanguageRows(0); }

    void lcdTextHasItsGlyphsAndFitsOrScrolls() {
        QFETCH(int, index);
        const PackView pack = openBuiltinPack();
        const QSet<QString> scrolling = listLabels() + campaignTexts().names;
        const QSet<QString> cards = campaignTexts().cards
                                    << "Out of lives!\nFor a hint, press 0 before you move.";
        // Beside their value.
        const QStringList barTitles{"Level", "Volume", "Contrast", "Brightness"};
        // In small capitals, with the dots that each may take.
        const QHash<QString, int> captions{
            {"Edges wrap round", 77},  {"Edges are deadly", 77}, {"No bonuses", 77},
            {"Bonus creatures", 77},   {"Bonus packets", 77},    {"Faster each meal", 77},
            {"Allows late turns", 77}, {"Points a meal:", 62},   {"Get ready", 48},
            {"Battery low", 68},       {"Your initials", 59},    {"2-9 write letters", 84},
            {"C deletes", 84},         {"C skips", 84}};
        const QStringList headlines{"Game over!", "You win!", "You lose!", "A draw!"};
        const QStringList phrases = matchesOf(R"re(Lcd::tr\(\s*\x22([^\x22]*))re", allSources());
        QVERIFY(phrases.size() > 50);
        for (QString english : phrases) {
            const std::string source = english.replace("\\n", "\n").toStdString();
            const std::string text(languages()[index](source));
            const Font& font =
                pack.font(headlines.contains(english) ? SpriteRole::LargeFont : SpriteRole::MenuFont);
            for (std::string_view rest = text; !rest.empty();)
                if (const char32_t character = takeCharacter(rest); character != U'\n')
                    QVERIFY2(font.has(character), text.c_str());

            if (captions.contains(english)) {
                QVERIFY2(measureCaption(text) <= captions[english], text.c_str());
            } else if (english.contains(u'\n') && !cards.contains(english)) {
                QVERIFY2(font.countLines(text, Canvas::kWidth) <= 3, text.c_str());
            } else if (english.size() > 20 || cards.contains(english)) {
                // A paragraph, which wraps and turns pages; but no word should have to be cut.
                for (const QString& word : toQString(text).simplified().split(u' '))
                    QVERIFY2(font.measure(word.toStdString()) <= 80, qPrintable(word));
            } else if (barTitles.contains(english) || !scrolling.contains(english)) {
                QVERIFY2(font.measure(text) <= (barTitles.contains(english) ? 60 : Canvas::kWidth),
                         text.c_str());
            }
        }
    }

    void phoneFollowsTheSystemUnlessSetOrTold() {
        const auto codeOf = [](std::string_view system, std::string_view setting, bool isForced) {
            test::FakePlatform platform;
            platform.facts = {.language = system, .forcesLanguage = isForced};
            Phone(platform, openBuiltinPack()).changeSettings([&](PhoneSettings& settings) {
                settings.setLanguage(setting);
            });
            return toQString(test::TestPhone(Page::MainMenu, platform).shell.phone().language().code);
        };
        QCOMPARE(codeOf("es", "", false), "es");
        QCOMPARE(codeOf("ja", "", false), "en");
        QCOMPARE(codeOf("es", "en", false), "en");
        QCOMPARE(codeOf("es", "en", true), "es");
    }

    void commandLineFollowsTheSystemUnlessTold() {
        QVERIFY(test::runProgram({"run", "--lang", "es_MX"}).errors.contains("Falta --keys"));
        QCOMPARE(test::runProgram({"run", "--keys", ".", "--lang", "tlh"}).status, 2);
        SKIP_UNDER_WINE("a system whose language a variable sets");
        qputenv("LC_ALL", "es_ES.UTF-8");
        const auto restore = qScopeGuard([] { qputenv("LC_ALL", "C.UTF-8"); });
        QVERIFY(test::runProgram({"run"}).errors.contains("Falta --keys"));
        QVERIFY(test::runProgram({"run", "--lang", "en"}).errors.contains("--keys is missing"));
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
