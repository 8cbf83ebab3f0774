#pragma once

#include "emulator/emulator.h"
#include "support/memory_store.h"
#include "web/publisher/publisher.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace brick::editor {
class Document;
}

namespace brick::emulator {
class PhoneWidget;
}

namespace brick::app {

/// Adds Publish to `menu`.
void addPublishAction(QMenu& menu, QWidget& window, editor::Document& document,
                      emulator::Preferences& preferences);

/// Previews a pack's web page with the phone running in it, and writes the page and a cover picture.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    /// `preferences` keep the view and the cover for the next time.
    PublishDialog(const editor::Document& document, emulator::Preferences& preferences, QWidget* parent);
    ~PublishDialog() override;

private:
    QWidget* makePreview();
    QLayout* makeChoices();
    QWidget* makeButtons();
    QWidget* makeErrorList(const QStringList& errors);
    web::PageOptions options() const;
    void applyChoices();
    /// Beside the pack, and named after it.
    QString suggestedPath(const QString& suffix) const;
    void savePage(const QString& suffix, const QString& filter);
    void saveCoverPicture();
    void report(const Result<>& written, const QString& path);

    const Pack pack_;
    const QString packPath_;
    emulator::Preferences& preferences_;
    /// A first visitor's settings and scores, apart from the author's own.
    emulator::Preferences visitor_;
    MemoryStore store_;
    emulator::Emulator emulator_;
    emulator::PhoneWidget* phone_;
    QComboBox* view_;
    QComboBox* cover_;
    QLabel* status_;
    QPushButton* browse_ = nullptr;
    QList<QPushButton*> saveButtons_;
    QString pagePath_;
};

} // namespace brick::app
