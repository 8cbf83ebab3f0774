#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLineEdit;

namespace brick::editor {

class AssetTree;
class Transfers;

/// The list of assets, between its search field and the commands that work on its selection.
class AssetPane : public QWidget {
    Q_OBJECT

public:
    explicit AssetPane(Document& document);

    AssetTree& tree() const { return *tree_; }
    const QList<QAction*>& menuActions() const { return menuActions_; }

signals:
    /// A command needs the pane, which may be folded away.
    void wanted();
    /// Plain text, for the user.
    void notice(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void enableActions();
    void showNewAsset();
    AssetKind kindToAdd() const;
    void exportSelection();

    Document& document_;
    AssetTree* tree_;
    Transfers* transfers_;
    QLineEdit* search_;
    qsizetype assetCount_;
    QList<QAction*> menuActions_;
    struct {
        QAction *add, *duplicate, *remove, *up, *down, *rename, *makeDefault, *replace, *unlink, *exportFiles;
    } actions_{};
};

} // namespace brick::editor
