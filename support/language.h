#pragma once

#include "core/engine/platform.h"

#include <QStringList>

namespace brick {

/// "en", and one for each file in translations/.
QStringList languageCodes();

/// The language of ours that `name`, such as "es" or "es_MX.UTF-8", asks for; empty if there is none.
QString languageFor(const QString& name);

/// The language that --lang names; empty if it is absent or unknown. This reads the arguments before they are
/// parsed, since the parser's own texts need the language.
QString languageOption(const QStringList& arguments);

/// Translates the program and Qt's own texts from now on, into the system's language if `code` is empty.
/// The application object must exist.
void installLanguage(QString code);

/// Tells the phone what --lang named, or else the system's language.
void setLanguageTraits(Platform::Traits& traits, const QString& option);

} // namespace brick
