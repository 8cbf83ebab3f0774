#include "app/window/unsaved_game.h"

#include "support/file_store.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace brick::app {
namespace {

struct UnsavedGame {
    Q_DECLARE_TR_FUNCTIONS(UnsavedGame)
};

} // namespace

bool mayQuit(FileStore& store, QWidget& window) {
    for (Result<> saved; !(saved = store.flush());) {
        QMessageBox question(QMessageBox::Warning, UnsavedGame::tr("Quit"),
                             UnsavedGame::tr("Your paused game or your latest scores cannot be saved.\n\n%1")
                                 .arg(saved.problem().toString()),
                             QMessageBox::Retry | QMessageBox::Discard | QMessageBox::Cancel, &window);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::Retry);
        question.button(QMessageBox::Discard)->setText(UnsavedGame::tr("Quit without saving"));
        if (const int answer = question.exec(); answer != QMessageBox::Retry)
            return answer == QMessageBox::Discard;
    }
    return true;
}

} // namespace brick::app
