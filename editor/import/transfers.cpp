#include "editor/import/transfers.h"

#include "editor/document/document.h"
#include "editor/formats/links.h"
#include "editor/import/export_dialog.h"
#include "editor/import/import_dialog.h"
#include "pack/linked_path.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/save_dialog.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTimer>

namespace brick::editor {

Transfers::Transfers(Document& document, QWidget& window)
    : QObject(&window), document_(document), window_(window) {}

void Transfers::chooseAndImport() {
    importFiles(QFileDialog::getOpenFileNames(&window_, tr("Import"), startFolder(),
                                              formats::importFilters().join(u";;")));
}

void Transfers::chooseReplacement(AssetId asset) {
    const QString name = nameOf(document_.pack(), asset);
    const QString linked = editorDataOf(document_.pack(), asset).link.file;
    const QString start =
        linked.isEmpty() ? startFolder() : pathInPackFolder(document_.path(), linked).valueOr(startFolder());
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Replace “%1”").arg(name), start,
                                                      formats::importFilters().join(u";;"));
    if (path.isEmpty())
        return;
    folder_ = QFileInfo(path).path();
    const Result<formats::ParsedFile> read = formats::parseFile(path);
    if (read && !formats::canBecome(*read, asset.kind))
        return emit notice(tr("Nothing was imported: this kind of file cannot replace “%1”.").arg(name));
    importParsed(read, QFileInfo(path).fileName(), asset);
}

void Transfers::unlink(AssetId asset) {
    Pack next = document_.pack();
    setEditorData(next, asset, {.swatches = editorDataOf(next, asset).swatches});
    std::ignore = document_.apply(next, tr("Unlink"), asset);
}

QString Transfers::startFolder() const {
    return folder_.isEmpty() && !document_.path().isEmpty() ? QFileInfo(document_.path()).path() : folder_;
}

void Transfers::importFiles(const QStringList& paths, std::optional<AssetId> onto) {
    QStringList masks;
    for (const QString& path : paths)
        if (const formats::Format* format = formats::formatFor(AssetKind::Sprite, path);
            format != nullptr && format->hasMask)
            masks += formats::maskPathOf(path);
    for (const QString& path : paths) {
        folder_ = QFileInfo(path).path();
        if (!masks.contains(path))
            importParsed(formats::parseFile(path), QFileInfo(path).fileName(),
                         std::exchange(onto, std::nullopt));
    }
}

void Transfers::importOnto(const QMimeData* data, std::optional<AssetId> onto) {
    if (data == nullptr)
        return;
    QStringList paths;
    for (const QUrl& url : data->urls())
        if (url.isLocalFile())
            paths += url.toLocalFile();
    if (!paths.isEmpty())
        return QTimer::singleShot(0, this, [this, paths, onto] { importFiles(paths, onto); });

    // A spreadsheet offers a picture of its cells beside their text, and a browser an address beside a
    // picture.
    const QString text = data->text();
    Result<formats::ParsedFile> read = formats::parseBytes(text.toUtf8());
    if (!read && data->hasImage())
        read = formats::parseImage(data->imageData().value<QImage>());
    else if (!read && text.isEmpty())
        read = Problem{tr("there is no file, picture or text in it")};
    if (!read)
        return emit notice(tr("Nothing was imported: %1.").arg(read.problem().toString()));
    if (read->name.isEmpty())
        read->name = tr("Pasted");
    QTimer::singleShot(0, this, [this, read, onto] { importParsed(read, read->name, onto); });
}

void Transfers::importParsed(const Result<formats::ParsedFile>& read, const QString& title,
                             std::optional<AssetId> onto) {
    if (!read)
        return emit notice(tr("Nothing was imported: %1.").arg(read.problem().toString()));
    Result<formats::Fitted> fitted = formats::fit(*read, document_.pack());
    if (onto && !formats::canBecome(*read, onto->kind))
        onto.reset();
    // Whether to replace, and whether to link, are choices too.
    if (!fitted || !fitted->needsNoDialog || onto ||
        formats::linkTo(*read, document_.pack(), document_.path())) {
        ImportDialog dialog(*read, title, document_, &window_, onto);
        if (dialog.exec() != QDialog::Accepted || !dialog.fitted())
            return;
        fitted = dialog.fitted();
    }
    if (document_.apply(fitted->pack, tr("Import %1").arg(title), fitted->added.value(0)))
        emit imported();
}

void Transfers::chooseAndExport() {
    if (ExportDialog::exportable(document_.pack()).isEmpty())
        return emit notice(tr("The pack has no maze, sprite, palette or tune to export."));
    ExportDialog options(document_.pack(), document_.current(), &window_);
    if (options.exec() != QDialog::Accepted)
        return;
    const Result<formats::Exported> exported = options.exported();
    if (!exported)
        return emit notice(tr("Nothing was exported: %1.").arg(exported.problem().toString()));

    const formats::Format& format = options.format();
    const QString name = options.assetName().replace(QRegularExpression(u"[/\\\\:*?\"<>|]"_s), u"_"_s);
    const QString path = askWhereToSave(
        &window_, tr("Export"), QDir(startFolder()).filePath(name + u'.' + format.suffixList().first()),
        format.filter());
    if (path.isEmpty())
        return;
    folder_ = QFileInfo(path).path();
    if (const QString mask = formats::maskPathOf(path); format.hasMask && holdsData(mask)) {
        const QString text = exported->mask.isEmpty()
                                 ? tr("“%1” would make parts of the new picture transparent. Delete it?")
                                 : tr("The transparency goes to “%1”, which already exists. Replace it?");
        QMessageBox question(QMessageBox::Warning, tr("Export"), text.arg(QFileInfo(mask).fileName()),
                             QMessageBox::Yes | QMessageBox::Cancel, &window_);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Yes)
            return;
    }
    const Result<QStringList> remarks = formats::saveExport(*exported, format, path);
    if (!remarks)
        return emit notice(tr("Nothing was exported: %1.").arg(remarks.problem().toString()));
    emit notice(
        (QStringList(tr("Exported to %1.").arg(QDir::toNativeSeparators(path))) + *remarks).join(u' '));
}

} // namespace brick::editor
