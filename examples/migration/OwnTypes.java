import io.hivefn.Example;
import io.hivefn.FromSql;
import io.hivefn.HiveFunction;
import io.hivefn.ToSql;
import io.hivefn.Uses;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Locale;
import org.roaringbitmap.RoaringBitmap;

/** Functions on a library's type and on a JavaBean. */
@Uses(OwnTypes.BitmapBytes.class)
public final class OwnTypes {
  private OwnTypes() {}

  static final class BitmapBytes {
    private BitmapBytes() {}

    @ToSql
    static byte[] write(RoaringBitmap bitmap) throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      bitmap.serialize(new DataOutputStream(bytes));
      return bytes.toByteArray();
    }

    @FromSql
    static RoaringBitmap read(byte[] bytes) throws IOException {
      RoaringBitmap bitmap = new RoaringBitmap();
      bitmap.deserialize(new DataInputStream(new ByteArrayInputStream(bytes)));
      return bitmap;
    }
  }

  /** The number of ids in a bitmap. */
  @HiveFunction
  public static long bitmapSize(RoaringBitmap bitmap) {
    return bitmap.getLongCardinality();
  }

  /** A bitmap of all ids. */
  @HiveFunction
  @Example(
      sql = "SELECT bitmap_size(bitmap_of(id)) FROM (SELECT explode(array(1, 7, 1)) AS id) t",
      result = "2")
  public static void bitmapOf(Ids ids, int id) {
    ids.bitmap.add(id);
  }

  static final class Ids {
    RoaringBitmap bitmap = new RoaringBitmap();

    void merge(Ids other) {
      bitmap.or(other.bitmap);
    }

    RoaringBitmap result() {
      return bitmap;
    }
  }

  /** The same customer, with the name in capitals. */
  @HiveFunction
  @Example(
      sql = "in_capitals(named_struct('name', 'li', 'active', true))",
      result = "{\"name\":\"LI\",\"active\":true}")
  public static Customer inCapitals(Customer customer) {
    customer.setName(customer.getName().toUpperCase(Locale.ROOT));
    return customer;
  }

  /** A JavaBean, such as a team already has. */
  public static final class Customer {
    private String name = "";
    private boolean active;

    public String getName() {
      return name;
    }

    public void setName(String name) {
      this.name = name;
    }

    public boolean isActive() {
      return active;
    }

    public void setActive(boolean active) {
      this.active = active;
    }
  }
}
