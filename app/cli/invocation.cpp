#include "app/cli/invocation.h"

#include "app/cli/console.h"
#include "support/files.h"
#include "support/language.h"
#include "support/literals.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace brick::app {
namespace {

bool isOutputTaken = false;

void writeLine(std::FILE* stream, const QString& text) {
    QString safe;
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            safe += QString::asprintf("\\u%04x", character.unicode());
        else
            safe += character;
    }
    std::fputs((safe + u'\n').toUtf8().constData(), stream);
}

} // namespace

void wrongUsage(const QString& message) {
    throw Failure{.problem = {message}, .isWrongUsage = true};
}

std::FILE* resultStream() {
    return isOutputTaken ? stderr : stdout;
}

void printLine(const QString& text) {
    writeLine(resultStream(), text);
}

void printError(const QString& text) {
    writeLine(stderr, u"brickphone: "_s + text);
}

void printProgress(const QString& stage, int done, int total) {
    const QString share = total > 0 ? u" %1%"_s.arg(100LL * done / total) : QString();
    if (isErrorOutputShown())
        std::fprintf(stderr, "\r\33[K%s", qPrintable(stage + share));
}

void printJson(const QJsonObject& object) {
    printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

Invocation::Invocation(QStringList arguments, const QString& description) : arguments_(std::move(arguments)) {
    parser_.setApplicationDescription(description);
    parser_.addOption({{u"h"_s, u"help"_s}, tr("Show this help.")});
    addFlag(u"version"_s, tr("Show the version."));
    addOption(u"lang"_s, tr("CODE"), tr("The language, such as en or es. The default is the system's."));
}

void Invocation::addFlag(const QString& name, const QString& description) {
    parser_.addOption({name, description});
}

void Invocation::addOption(const QString& name, const QString& valueName, const QString& description,
                           const QString& fallback) {
    parser_.addOption({name, description, valueName, fallback});
}

void Invocation::addForceFlag() {
    addFlag(u"force"_s, tr("Replace the file if it exists."));
}

void Invocation::addJsonFlag() {
    addFlag(u"json"_s, tr("Print the result as JSON."));
}

void Invocation::addArgument(const QString& name, const QString& description) {
    parser_.addPositionalArgument(name, description);
    argumentNames_ += name;
}

void Invocation::parse() {
    if (!parser_.parse(arguments_))
        wrongUsage(parser_.errorText());
    if (has(u"help"_s) || has(u"version"_s)) {
        // Qt's usage line names the executable alone.
        QString help = parser_.helpText().trimmed();
        const QString program = QCoreApplication::arguments().first();
        help.replace(help.indexOf(program), program.size(), arguments_.first());
        printLine(has(u"help"_s) ? help : u"Brickphone "_s + QCoreApplication::applicationVersion());
        std::exit(int(std::fflush(stdout) == 0 ? ExitStatus::Done : ExitStatus::Failed));
    }
    if (has(u"lang"_s) && language().isEmpty())
        choice(u"lang"_s, languageCodes());
    const QStringList given = arguments();
    if (given.size() < argumentNames_.size() && !argumentNames_[given.size()].startsWith(u'['))
        wrongUsage(tr("%1 is missing.").arg(argumentNames_[given.size()]));
    const bool repeats = !argumentNames_.isEmpty() && argumentNames_.last().contains(u"...");
    if (given.size() > argumentNames_.size() && !repeats)
        wrongUsage(tr("Unexpected argument '%1'.").arg(given[argumentNames_.size()]));
}

QString Invocation::required(const QString& option) const {
    if (!has(option))
        wrongUsage(tr("%1 is missing.").arg(u"--"_s + option));
    return text(option);
}

qint64 Invocation::number(const QString& option, qint64 lowest, qint64 highest) const {
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < lowest || value > highest)
        wrongUsage(tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                       .arg(option, QString::number(lowest), QString::number(highest), text(option)));
    return value;
}

int Invocation::choice(const QString& option, const QStringList& names) const {
    const QString value = text(option);
    for (int index = 0; index < names.size(); ++index)
        if (names[index].compare(value, Qt::CaseInsensitive) == 0)
            return index;
    wrongUsage(tr("--%1 takes one of %2, not '%3'.").arg(option, names.join(u", "), value));
}

QString Invocation::output(const QString& path, bool mayReplace) {
    if (path.isEmpty())
        wrongUsage(tr("The name of a file to write is empty."));
    if (!isNullDevice(path) &&
        std::ranges::any_of(outputs_, [&](const QString& other) { return isSameFile(path, other); }))
        wrongUsage(tr("Two outputs would go to '%1'. Give each a file of its own.").arg(path));
    if (holdsData(path) && !mayReplace && !has(u"force"_s))
        fail({.cause = tr("the file exists; --force replaces it"), .file = path});
    isOutputTaken = isOutputTaken || isStandardOutput(path);
    outputs_ += path;
    return path;
}

QString Invocation::language() const {
    return languageFor(text(u"lang"_s));
}

} // namespace brick::app
