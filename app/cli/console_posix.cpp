#include "app/cli/console.h"

#include <QByteArray>

#include <clocale>
#include <unistd.h>

namespace brick::app {

void setUpConsole() {
    // Qt does the same by itself, but from 6.5 on with four lines on standard error.
    if (const char* locale = std::setlocale(LC_CTYPE, ""); locale == nullptr || qstrcmp(locale, "C") == 0) {
        // A locale that is not installed still names the user's language.
        if (qEnvironmentVariableIsEmpty("LANGUAGE"))
            qputenv("LANGUAGE", qgetenv("LC_ALL"));
        qputenv(qEnvironmentVariableIsEmpty("LC_ALL") ? "LC_CTYPE" : "LC_ALL", "C.UTF-8");
    }
}

bool isErrorOutputShown() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace brick::app
