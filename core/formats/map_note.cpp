#include "core/formats/map_note.h"

#include "core/text/messages/common.h"
#include "core/text/messages/maps.h"
#include "core/text/unicode.h"

namespace snake {

Text MapNote::located(std::string_view file) const
{
    using namespace msg::maps;
    Text place(safeLine(namesFile ? "" : file));
    if (line) {
        const Text within = column ? kAtColumn(*line, *column) : kAtLine(*line);
        place = place.empty() ? within : kFileAndPlace(place, within);
    }
    return place.empty() ? message : msg::kInFile(place, message);
}

} // namespace snake
