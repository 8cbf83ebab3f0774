#include "web/publisher/publisher.h"

#include "core/pack/builtin.h"
#include "emulator/emulator.h"
#include "emulator/lcd/lcd_widget.h"
#include "pack/checks/pack_checks.h"
#include "pack/compile_pack.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/literals.h"
#include "support/memory_store.h"
#include "web/publisher/packing.h"
#include "web/publisher/page_texts.h"
#include "web/publisher/phone_svg.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace brick::web {
namespace {

struct Publisher {
    Q_DECLARE_TR_FUNCTIONS(Publisher)
};

constexpr const char* kPageInZip = "index.html";
constexpr qint64 kLargestPart = 16 << 20;

/// One of the files in web/page, without the comments and indentation that only its readers need.
QString pageSource(const QString& name) {
    static const QRegularExpression comments(uR"(<!--.*?-->|/\*.*?\*/|^ *// [^\n]*)"_s,
                                             QRegularExpression::DotMatchesEverythingOption |
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression indentation(uR"(\n\s+)"_s);
    return QString::fromUtf8(orFail(readFile(u":/page/"_s + name, kLargestPart)))
        .remove(comments)
        .replace(indentation, u"\n"_s);
}

/// The module `name` after all that it imports, as one module. Their top-level names must therefore differ.
QString bundle(const QString& name, QStringList& included) {
    static const QRegularExpression import(uR"(^import [^;]* from '\./([^']+)';)"_s,
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression exportWord(u"^export "_s, QRegularExpression::MultilineOption);
    if (included.contains(name))
        return {};
    included += name;
    QString source = pageSource(name);
    QString imported;
    for (const QRegularExpressionMatch& match : import.globalMatch(source))
        imported += bundle(match.captured(1), included);
    return imported + source.remove(import).remove(exportWord);
}

/// In one pass, so that braces in a pack's own texts are left alone.
QString filledIn(const QString& form, const QHash<QString, QString>& values) {
    static const QRegularExpression blank(uR"(\{\{(\w+)\}\})"_s);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(form)) {
        filled += form.sliced(done, match.capturedStart() - done) + values[match.captured(1)];
        done = match.capturedEnd();
    }
    return filled + form.sliced(done);
}

/// The page stores its records under this.
QString identityOf(const Pack& pack, const QString& packPath) {
    if (!pack.text(PackText::Id).isEmpty())
        return pack.text(PackText::Id);
    // Every new pack starts with the built-in one's name.
    const bool hasOwnName = !pack.name.isEmpty() && pack.name != toQString(openBuiltinPack().name());
    return (hasOwnName ? pack.name : QFileInfo(packPath).fileName()) + u'/' + pack.author;
}

/// The built-in pack, which completes any other. What `pack` holds too is never taken from it, and is left
/// out.
Pack fallbackFor(const Pack& pack) {
    Pack fallback = builtinPack();
    forEachList(fallback, [&]<class Content>(AssetKind /*kind*/, Assets<Content>& assets) {
        assets.removeIf([&](const Asset<Content>& asset) { return assetsOf<Content>(pack).contains(asset); });
    });
    return fallback;
}

QString scriptsOf(const Pack& pack, const QString& packPath) {
    const QJsonObject published{{u"identity"_s, identityOf(pack, packPath)},
                                {u"texts"_s, pageTexts()},
                                {u"pack"_s, packed(orFail(compile(pack)))},
                                {u"fallback"_s, packed(orFail(compile(fallbackFor(pack))))},
                                {u"player"_s, packed(orFail(bundledPlayer(isGame(pack))))}};
    // No text can end the element.
    const QByteArray json = QJsonDocument(published).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    static const QRegularExpression needlessBreak(uR"((?<=[{;,])\n|\n(?=\}))"_s);
    QStringList modules;
    const QString code = bundle(isGame(pack) ? u"game.js"_s : u"snake.js"_s, modules).remove(needlessBreak);
    return uR"(<script id="published" type="application/json">%1</script><script type="module">%2</script>)"_s
        .arg(QString::fromUtf8(json), code);
}

/// The LCD as the phone starts, which the page shows until the player runs.
QImage posterOf(const CompiledPack& pack) {
    MemoryStore store;
    emulator::Emulator phone(store, pack);
    // A game has drawn nothing before its first frame.
    if (script::isGame(pack.view()))
        phone.step();
    const QImage withMargin = emulator::renderLcd(phone.frame(), phone.palette(), 1);
    return withMargin.copy(1, 1, Canvas::kWidth, Canvas::kHeight).convertToFormat(QImage::Format_Indexed8);
}

QByteArray pageOf(const Pack& pack, const PageOptions& options) {
    const QImage poster = posterOf(orFail(compilePack(pack)));
    const QString style = u"<style>:root{%1--glass:%2}%3</style>"_s.arg(
        phoneMeasures(), poster.pixelColor(0, 0).name(), pageSource(u"page.css"_s));
    const QString name = pack.name.trimmed().isEmpty() ? u"Brickphone"_s : pack.name;
    return filledIn(pageSource(u"page.html"_s),
                    {{u"name"_s, name.toHtmlEscaped()},
                     {u"author"_s, pack.author.toHtmlEscaped()},
                     {u"description"_s, pack.text(PackText::Description).toHtmlEscaped()},
                     {u"instructions"_s, pack.text(PackText::Instructions).toHtmlEscaped()},
                     {u"credits"_s, pack.text(PackText::Credits).toHtmlEscaped()},
                     {u"view"_s, emulator::viewNames().at(int(options.view))},
                     {u"poster"_s, dataUrlOf(poster, "png")},
                     {u"phone"_s, phoneSvg(options.cover)},
                     {u"pad"_s, touchPadSvg()},
                     {u"style"_s, style},
                     {u"script"_s, scriptsOf(pack, options.packPath)}})
        .toUtf8();
}

} // namespace

QStringList errorsIn(const Pack& pack) {
    const auto compiled = compilePack(pack);
    if (!compiled)
        return {compiled.problem().toString()};
    const PackView& view = compiled->view();
    QStringList errors;
    for (const Finding& finding : checkPack(pack, view, view.mode(view.start(AssetKind::Mode).value_or(0))))
        if (finding.severity == Severity::Error)
            errors += Problem{finding.text, u'"' + nameOf(pack, finding.asset) + u'"'}.toString();
    if (script::isGame(view))
        if (const script::Game game(view, {}); game.hasFailed())
            errors += toQString(game.sandbox().error());
    return errors;
}

Result<QByteArray> bundledPlayer(bool runsScripts) {
    const QString name = runsScripts ? u"player-lua.wasm"_s : u"player.wasm"_s;
    if (const QString path = bundledPath(u"share/brickphone/web/"_s + name, u"web/player/"_s + name);
        !path.isEmpty())
        return readFile(path, kLargestPart);
    return Problem{Publisher::tr("This build has no web player. Add it with “%1”.").arg(u"scripts/run")};
}

Result<> publish(const Pack& pack, const PageOptions& options, const QString& path) {
    if (!options.packPath.isEmpty() && isSameFile(path, options.packPath))
        return Problem{.cause = Publisher::tr("the page would replace the pack"), .file = path};
    try {
        const QByteArray page = pageOf(pack, options);
        return writeFile(path, path.endsWith(u".zip", Qt::CaseInsensitive) ? zipOf(kPageInZip, page) : page);
    } catch (const Failure& failure) {
        return failure.problem;
    }
}

bool isPublishedPage(const QString& path) {
    // Reading would use up a pipe.
    const QByteArray bytes =
        QFileInfo(path).isFile() ? readFile(path, kLargestPart).valueOr({}) : QByteArray();
    return isZipOf(kPageInZip, bytes) || (bytes.startsWith("<!doctype html>") &&
                                          bytes.contains(R"(name="generator" content="Brickphone")"));
}

} // namespace brick::web
