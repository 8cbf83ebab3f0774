#include "app/cli/commands.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName(u"brickphone"_qs);
    QCoreApplication::setApplicationVersion(QStringLiteral(BRICKPHONE_VERSION));
    return brick::app::dispatch(argc, argv);
}
