package dev.studyhall.platform.time;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Large cities that no time zone is named after. A name that two of them share is under both zones. */
public final class Cities {
    private static final String TABLE = """
            Africa/Cairo giza
            Africa/Casablanca rabat marrakesh
            Africa/Johannesburg cape_town durban pretoria
            Africa/Lagos abuja ibadan kano
            Africa/Nairobi mombasa
            America/Bogota medellin
            America/Chicago dallas houston austin san_antonio minneapolis nashville st_louis kansas_city new_orleans
            America/Chicago birmingham
            America/Costa_Rica san_jose
            America/Denver salt_lake_city albuquerque
            America/Edmonton calgary
            America/Guayaquil quito
            America/Los_Angeles seattle san_francisco sf san_diego san_jose portland sacramento oakland las_vegas
            America/Los_Angeles washington
            America/Mexico_City guadalajara puebla
            America/New_York nyc new_york_city boston washington_dc dc philadelphia baltimore pittsburgh atlanta miami
            America/New_York orlando tampa jacksonville charlotte raleigh columbus cleveland cincinnati portland washington
            America/Phoenix tucson
            America/Sao_Paulo rio rio_de_janeiro brasilia belo_horizonte curitiba porto_alegre
            America/Toronto montreal ottawa quebec_city
            Asia/Dhaka chittagong
            Asia/Dubai abu_dhabi sharjah
            Asia/Ho_Chi_Minh ho_chi_minh_city hanoi da_nang
            Asia/Jakarta surabaya bandung
            Asia/Jerusalem tel_aviv haifa
            Asia/Karachi lahore islamabad rawalpindi faisalabad hyderabad
            Asia/Kolkata mumbai bombay delhi new_delhi bengaluru bangalore chennai hyderabad pune ahmedabad jaipur
            Asia/Kolkata gurugram gurgaon noida kochi lucknow surat
            Asia/Manila cebu quezon_city
            Asia/Qatar doha
            Asia/Riyadh jeddah
            Asia/Seoul busan
            Asia/Shanghai beijing shenzhen guangzhou hangzhou chengdu wuhan nanjing tianjin xi'an
            Asia/Tokyo osaka kyoto yokohama nagoya fukuoka sapporo
            Europe/Amsterdam rotterdam the_hague
            Europe/Berlin munich hamburg frankfurt cologne stuttgart dusseldorf
            Europe/Istanbul ankara izmir
            Europe/Lisbon porto
            Europe/London manchester birmingham leeds liverpool bristol edinburgh glasgow cardiff belfast
            Europe/Madrid barcelona seville
            Europe/Moscow st_petersburg saint_petersburg
            Europe/Paris lyon marseille toulouse
            Europe/Rome milan naples turin
            Europe/Warsaw krakow wroclaw
            Europe/Zurich geneva basel
            Pacific/Auckland wellington christchurch""";

    /** By the city's name in lower case, with underscores for spaces. */
    public static final Map<String, List<String>> ZONES = TABLE.lines()
            .map(line -> List.of(line.split(" ")))
            .flatMap(words -> words.stream().skip(1).map(city -> Map.entry(city, words.get(0))))
            .collect(Collectors.groupingBy(
                    Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));

    private Cities() {}
}
