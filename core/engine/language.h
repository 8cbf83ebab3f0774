#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace brick {

/// Marks text for the LCD. Qt's lupdate collects `Lcd::tr("...")` into translations/, and the build turns
/// the translations into the tables below, which need no Qt.
struct Lcd {
#ifdef READ_BY_LUPDATE_ALONE
    Q_DECLARE_TR_FUNCTIONS(Lcd)
#endif
    static constexpr std::string_view tr(const char* english) {
        return english;
    }
};

struct Translation {
    std::string_view english;
    std::string_view translated;
};

struct Language {
    /// Two or three letters, such as "es".
    std::string_view code;
    /// In the language itself.
    std::string_view name;
    /// Sorted by their English.
    std::span<const Translation> translations;

    /// Text with no translation, such as a name in a user's pack, comes back as it is.
    constexpr std::string_view operator()(std::string_view english) const {
        const auto found = std::ranges::lower_bound(translations, english, {}, &Translation::english);
        return found != translations.end() && found->english == english ? found->translated : english;
    }
};

/// English, then one for each file in translations/.
std::span<const Language> languages();

} // namespace brick
