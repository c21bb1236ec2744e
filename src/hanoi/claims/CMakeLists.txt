target_sources(hanoi
  PRIVATE
    claims_file.cpp number_checks.cpp reports.cpp route_checks.cpp route_rules.cpp
    value.cpp verify.cpp
  PUBLIC FILE_SET HEADERS FILES verify.hpp)
hanoi_embed(claims_json ${PROJECT_SOURCE_DIR}/data/sources/claims.json)
