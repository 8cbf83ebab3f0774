#pragma once

#include "editor/document/document.h"
#include "editor/widgets/fold_page.h"

#include <QMimeData>
#include <QPointer>
#include <QWidget>

namespace brick::editor {

class Fold;

/// Edits the chosen asset of one kind. It asks the document to change things, and follows its signals.
class AssetEditor : public QWidget {
    Q_OBJECT

public:
    /// What the Edit and Tools menus hold while this editor is in front.
    struct Menus {
        QList<QAction*> edit;
        QList<QAction*> tools;
    };

    ~AssetEditor() override;

    const Menus& menus() const { return menus_; }

    /// A panel stands under the live phone while this editor is in front. It must fit a width of 220 pixels.
    /// It goes last, unless it is given a place from 0.
    void addPanel(Fold* panel, int place = -1);
    /// Holds them all, and is null if there are none. The editor owns it, wherever it is shown.
    QWidget* panels() const { return panels_; }
    /// The saved layout will hold whether this button or action is checked, under its object name.
    void remember(QObject& toggle) { remembered_ += &toggle; }
    const QObjectList& remembered() const { return remembered_; }

    /// Draws the eye to a cell that a problem names.
    virtual void pointAt(Point /*cell*/) {}

signals:
    /// The editor wants this heard through the buzzer.
    void sounded(brick::Tone tone);
    /// The designer wants to play the chosen game in this maze, which is not stored.
    void trialRequested(const brick::Maze& maze);
    /// The live phone should play the chosen game with these keys.
    void watchRequested(const QString& keys);
    /// Something was pasted that only an importer can read.
    void foreignData(const QMimeData* data);

protected:
    AssetEditor(Document& document, AssetKind kind);

    Document& document() const { return document_; }
    void setMenus(Menus menus) { menus_ = std::move(menus); }

    /// Its state is remembered, and the first one takes the focus.
    void addFoldTo(FoldPage& page, Fold* fold, FoldPage::Column column);

    /// As Document::edit(). If that refuses, the fields go back to what the document holds.
    void editOrRevert(const auto& content, const QString& text, Step step = Step::Single) {
        if (!document_.edit(content, text, step))
            refresh();
    }

    /// Shows the document as it is now. Called only while the editor is visible and its asset exists.
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override;

private:
    void refreshIfSeen();

    Document& document_;
    AssetKind kind_;
    Menus menus_;
    QPointer<QWidget> panels_;
    QObjectList remembered_;
};

} // namespace brick::editor
