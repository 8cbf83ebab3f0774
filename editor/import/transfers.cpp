#include "editor/import/transfers.h"

#include "editor/document/document.h"
#include "editor/import/export_dialog.h"
#include "editor/import/import_dialog.h"
#include "support/literals.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTimer>

namespace brick::editor {

Transfers::Transfers(Document& document, QWidget& window)
    : QObject(&window), document_(document), window_(window) {}

void Transfers::chooseAndImport() {
    importFiles(
        QFileDialog::getOpenFileNames(&window_, tr("Import"), folder_, formats::importFilters().join(u";;")));
}

void Transfers::importFiles(const QStringList& paths) {
    QStringList masks;
    for (const QString& path : paths)
        if (const formats::Format* format = formats::formatFor(AssetKind::Sprite, path);
            format != nullptr && format->hasMask)
            masks += formats::maskPathOf(path);
    for (const QString& path : paths) {
        folder_ = QFileInfo(path).path();
        if (!masks.contains(path))
            importRead(formats::readForeignFile(path), QFileInfo(path).fileName());
    }
}

void Transfers::importData(const QMimeData* data) {
    if (data == nullptr)
        return;
    QStringList paths;
    for (const QUrl& url : data->urls())
        if (url.isLocalFile())
            paths += url.toLocalFile();
    if (!paths.isEmpty())
        return QTimer::singleShot(0, this, [this, paths] { importFiles(paths); });

    // A spreadsheet offers a picture of its cells beside their text, and a browser an address beside a
    // picture.
    const QString text = data->text();
    Result<formats::Foreign> read = formats::readForeign(text.toUtf8());
    if (!read && data->hasImage())
        read = formats::readImage(data->imageData().value<QImage>());
    else if (!read && text.isEmpty())
        read = Problem{tr("there is no file, picture or text in it")};
    if (!read)
        return emit notice(tr("Nothing was imported: %1.").arg(read.problem().toString()));
    if (read->name.isEmpty())
        read->name = tr("Pasted");
    QTimer::singleShot(0, this, [this, read] { importRead(read, read->name); });
}

void Transfers::importRead(const Result<formats::Foreign>& read, const QString& title) {
    if (!read)
        return emit notice(tr("Nothing was imported: %1.").arg(read.problem().toString()));
    Result<formats::Fitted> fitted = formats::fit(*read, document_.pack());
    if (!fitted || !fitted->isPlain) {
        ImportDialog dialog(*read, title, document_, &window_);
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
    QFileDialog chooser(&window_, tr("Export"), folder_, format.filter());
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(format.suffixList().first());
    // The question is ours to ask, since it is about the mask too.
    chooser.setOption(QFileDialog::DontConfirmOverwrite);
    chooser.selectFile(options.assetName().replace(QRegularExpression(u"[/\\\\:*?\"<>|]"_s), u"_"_s) + u'.' +
                       chooser.defaultSuffix());
    if (chooser.exec() != QDialog::Accepted)
        return;
    const QString path = chooser.selectedFiles().first();
    folder_ = QFileInfo(path).path();
    if (const QStringList taken = formats::filesInTheWay(format, path); !taken.isEmpty()) {
        QMessageBox question(QMessageBox::Warning, tr("Export"),
                             tr("Replace what is there already?\n\n%1").arg(taken.join(u'\n')),
                             QMessageBox::Yes | QMessageBox::Cancel, &window_);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Yes)
            return;
    }
    if (const Result<> saved = formats::saveExport(*exported, format, path); !saved)
        return emit notice(tr("Nothing was exported: %1.").arg(saved.problem().toString()));
    QStringList lines{tr("Exported to %1.").arg(QDir::toNativeSeparators(path))};
    if (!exported->mask.isEmpty())
        lines += tr("Transparency was written to %1.").arg(QFileInfo(formats::maskPathOf(path)).fileName());
    emit notice((lines + exported->remarks).join(u' '));
}

} // namespace brick::editor
