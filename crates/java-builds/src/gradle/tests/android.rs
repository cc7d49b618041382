use scopewell_base::Awaited;

use super::read;

const APP: &str = "
--- build.gradle
plugins { id 'com.android.application' }
android {
  compileSdk 34
  compileOptions { sourceCompatibility JavaVersion.VERSION_17 }
}
dependencies {
  paidImplementation 'x:billing:1'
  androidTestImplementation 'x:robot:1'
}
--- src/main/AndroidManifest.xml
<manifest xmlns:a='urn:a' package = \"shop.app\"/>
--- src/main/java/A.java src/paid/java/B.java src/testPaid/java/T.java src/androidTest/java/U.java
--- src/paid/res/layout-land/cart_row.xml";

#[test]
fn variants_are_merged() {
    let it = read(APP);
    assert_eq!(it.shown(&it.module("app").folders), "src/main/java src/paid/java");
    assert_eq!(it.sees("app (test)"), "android:android.jar:34?, app, x:billing:1?");
    assert_eq!(
        it.sees("app (androidTest)"),
        "android:android.jar:34?, app, x:billing:1?, x:robot:1?"
    );
    assert_eq!(it.settings("app"), "source=17");
}

#[test]
fn generated_classes_are_awaited() {
    let it = read(APP);
    let awaits =
        |module, name: &str| it.module(module).awaited.contains(&Awaited::Name(name.into()));
    assert!(awaits("app", "shop.app.R") && awaits("app", "shop.app.databinding.CartRowBinding"));
    assert!(awaits("app (androidTest)", "shop.app.test.R") && !awaits("app", "shop.app.test.R"));
}

#[test]
fn the_platform_comes_from_the_sdk() {
    for sdk in [
        "~/Android/Sdk/platforms/android-34/android.jar",
        "sdk/platforms/android-34/android.jar\n--- local.properties\nsdk.dir=sdk",
    ] {
        assert_eq!(
            read(&format!("{APP}\n--- {sdk}")).sees("app"),
            "android:android.jar:34, x:billing:1?"
        );
    }
}
