#include "core/formats/map_note.h"

#include "core/text/messages/common.h"
#include "core/text/unicode.h"

namespace snake {

Text MapNote::located(std::string_view file) const
{
    Text place(safeLine(namesFile ? "" : file));
    if (line) {
        const Text within = column ? snake::message("line %1, column %2")(*line, *column)
                                   : snake::message("line %1")(*line);
        place = place.empty() ? within : snake::message("%1, %2")(place, within);
    }
    return place.empty() ? message : msg::kInFile(place, message);
}

} // namespace snake
