target_sources(hanoi
  PRIVATE
    claims_markup.cpp count_figures.cpp drawing.cpp layers_figure.cpp markup.cpp page.cpp player.cpp
    plot.cpp report.cpp route_figures.cpp series.cpp stronger_evidence.cpp verdict_markup.cpp
  PUBLIC FILE_SET HEADERS FILES report.hpp)

hanoi_embed(figure_css assets/figure.css)
hanoi_embed(page_css assets/page.css)
hanoi_embed(page_html assets/page.html)
hanoi_embed(page_js assets/page.js)
hanoi_embed(player_html assets/player.html)
hanoi_embed(player_js assets/player.js)

# The stored route counts, on whichever numbers of pegs there are, as one text.
file(GLOB route_tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/results/routes-[0-9]-pegs.csv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${route_tables})
set(routes "")
foreach(table IN LISTS route_tables)
  file(READ ${table} rows)
  string(APPEND routes "${rows}")
endforeach()
file(CONFIGURE OUTPUT routes.csv CONTENT "@routes@" @ONLY)
hanoi_embed(routes_csv ${CMAKE_CURRENT_BINARY_DIR}/routes.csv)
hanoi_embed(second_opinions_csv ${PROJECT_SOURCE_DIR}/data/results/second-opinions.csv)
hanoi_embed(layers_4_pegs_csv ${PROJECT_SOURCE_DIR}/data/results/layers-4-pegs.csv)
