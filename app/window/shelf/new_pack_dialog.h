#pragma once

#include "editor/document/pack_templates.h"
#include "support/background_job.h"

#include <QDialog>
#include <QImage>

class QLabel;
class QLineEdit;

namespace brick::app {

class PackCard;

/// Asks which template a new pack starts from, and for its name.
class NewPackDialog : public QDialog {
    Q_OBJECT

public:
    /// The template of that key is chosen at first.
    NewPackDialog(const QString& key, QWidget* parent);

    Pack pack() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(qsizetype index);

    QList<editor::PackTemplate> templates_;
    QList<PackCard*> cards_;
    qsizetype chosen_ = 0;
    QLabel* description_;
    QLineEdit* name_;
    BackgroundJob<std::pair<qsizetype, QImage>> pictures_;
};

} // namespace brick::app
