#pragma once

#include <QJsonObject>

namespace brick::web {

/// The page's own texts, by language and then by name. The page picks the browser's language.
QJsonObject pageTexts();

} // namespace brick::web
