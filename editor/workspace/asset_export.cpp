#include "editor/workspace/asset_export.h"

#include "editor/formats/registry.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace brick::editor {
namespace {

struct AssetExport {
    Q_DECLARE_TR_FUNCTIONS(AssetExport)
};

QString unusedPath(const QDir& folder, QString name, const QString& suffix) {
    name.replace(QRegularExpression(u"[/\\\\:*?\"<>|]|^\\."_s), u"_"_s);
    QString path = folder.filePath(name + u'.' + suffix);
    for (int number = 2; QFileInfo::exists(path) || QFileInfo::exists(formats::maskPathOf(path)); ++number)
        path = folder.filePath(u"%1 (%2).%3"_s.arg(name, QString::number(number), suffix));
    return path;
}

Result<QStringList> exportOne(const Pack& pack, AssetId asset, const QDir& folder) {
    if (!canBeExported(asset))
        return Problem{AssetExport::tr("no file format holds this kind of asset"), nameOf(pack, asset)};
    const formats::Format& format = *formats::formatsFor(asset.kind).first();
    const auto exported = formats::exportAsset(pack, asset, format);
    if (!exported)
        return exported.problem();
    return formats::saveExport(*exported, format,
                               unusedPath(folder, nameOf(pack, asset), format.suffixList().first()));
}

} // namespace

bool canBeExported(AssetId asset) {
    return !formats::formatsFor(asset.kind).isEmpty();
}

QString exportToFolder(const Pack& pack, const QList<AssetId>& assets, const QString& folder) {
    QStringList remarks;
    QStringList failures;
    for (const AssetId asset : assets) {
        if (const auto written = exportOne(pack, asset, folder))
            remarks += *written;
        else
            failures += written.problem().toString();
    }
    remarks.removeDuplicates();
    if (!failures.isEmpty())
        remarks.prepend(AssetExport::tr("The first that was left out is %1.").arg(failures.first()));
    remarks.prepend(AssetExport::tr("Exported %1 of %2 to %3.")
                        .arg(assets.size() - failures.size())
                        .arg(assets.size())
                        .arg(QDir::toNativeSeparators(folder)));
    return remarks.join(u' ');
}

} // namespace brick::editor
